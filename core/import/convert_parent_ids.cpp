#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "import/cells.hpp"
#include "import/import_state.hpp"
#include "support/ascii.hpp"

namespace bellwether {
namespace {

/// Returns the last run of letters and digits of `id`: `10` of `chat-10`, `comment#10` and `https://a.org/c/10/`.
std::string_view get_last_token(std::string_view id) {
  if (id.ends_with('/')) id.remove_suffix(1);
  std::size_t start = id.size();
  while (start > 0 && (is_letter(id[start - 1]) || is_digit(id[start - 1]))) --start;
  return id.substr(start);
}

/// Returns the decimal number `id` in base 36, as Reddit writes ids, or an empty string. A short number would match
/// by chance.
std::string convert_to_base36(std::string_view id) {
  constexpr std::size_t min_digit_count = 8;
  std::uint64_t number = 0;
  const auto parsed = std::from_chars(id.data(), id.data() + id.size(), number);
  if (id.size() < min_digit_count || parsed.ec != std::errc() || parsed.ptr != id.data() + id.size()) return {};
  char digits[16];
  return {digits, std::to_chars(digits, digits + sizeof digits, number, 36).ptr};
}

/// Returns whether `reference` and `id`, which have the same last token, are two spellings of one id. Two different
/// prefixes, or a prefix that names a post, denote different kinds of object.
bool is_same_id(std::string_view reference, std::string_view id) {
  if (reference.contains("://") || id.contains("://")) return true;
  const auto has_prefix_word = [&](auto... words) { return (reference.starts_with(words) || ...); };
  return (get_last_token(reference) == reference || get_last_token(id) == id) &&
         !has_prefix_word("post", "thread", "topic", "story", "t3_");
}

}  // namespace

void convert_parent_ids(ImportState& state) {
  std::vector<PendingComment>& comments = state.comments;
  if (std::ranges::none_of(comments, &PendingComment::parent_missing)) return;
  struct TableLinks {
    Index direct_count = 0, missing_count = 0;
    std::vector<std::pair<Index, Index>> by_token;  ///< Pairs of a reply and its parent.
  };
  std::vector<TableLinks> tables(state.tables.size());
  const auto get_reference = [&](const PendingComment& comment) {
    return normalize_id(state.get_source(comment).parent[comment.row], *state.arena);
  };
  for (const PendingComment& comment : comments)
    if (!comment.dropped && comment.parent != no_index) ++tables[comment.table].direct_count;

  // Built on first use. A token that several comments of a thread share maps to `no_index`.
  ScopedIdMap by_token;
  const auto find_by_token = [&](Index thread, std::string_view token) {
    if (token.empty()) return no_index;
    if (by_token.empty())
      for (Index i = 0; i < state.size(); ++i) {
        if (comments[i].dropped) continue;
        const auto [entry, inserted] = by_token.try_emplace({comments[i].thread, get_last_token(comments[i].id)}, i);
        if (!inserted) entry->second = no_index;
      }
    const auto found = by_token.find({thread, token});
    return found == by_token.end() ? no_index : found->second;
  };
  const auto link_reply = [&](Index reply, Index parent) {
    comments[reply].parent = parent;
    comments[reply].parent_missing = false;
    state.report_comment(DiagnosticCode::converted_parents, comments[reply]);
  };

  for (Index i = 0; i < state.size(); ++i) {
    const PendingComment& comment = comments[i];
    if (!comment.parent_missing || comment.dropped || state.get_source(comment).key) continue;
    const std::string_view reference = get_reference(comment), token = get_last_token(reference);
    const std::string base36 = convert_to_base36(reference);
    // An id that is a number itself has no need of another base.
    if (!std::ranges::all_of(comment.id, is_digit))
      if (const Index parent = find_by_token(comment.thread, base36); parent != no_index && parent != i) {
        link_reply(i, parent);
        continue;
      }
    TableLinks& links = tables[comment.table];
    if (links.direct_count > 0 || token == get_last_token(state.get_thread_key(comment.thread))) continue;
    ++links.missing_count;
    if (const Index parent = find_by_token(comment.thread, token);
        parent != no_index && parent != i && is_same_id(reference, comments[parent].id))
      links.by_token.emplace_back(i, parent);
  }
  // A different spelling is a property of the whole column, so it must explain most of the references.
  for (const TableLinks& links : tables)
    if (2 * links.by_token.size() > links.missing_count)
      for (const auto& [reply, parent] : links.by_token) link_reply(reply, parent);
}

}  // namespace bellwether
