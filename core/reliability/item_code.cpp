#include "reliability/item_code.hpp"

#include <algorithm>
#include <charconv>

#include "support/ascii.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

bool is_same_letter(char a, char b) { return to_lower(a) == to_lower(b); }

}  // namespace

std::string format_item_code(const Discussion& discussion, CodingItem item) {
  const Index comment = item.comment;
  std::uint64_t checksum = comment;
  for (const Time field : {discussion.monotonic_time[comment], Time{discussion.parent[comment]},
                           Time{discussion.thread[comment]}, Time{discussion.author[comment]}})
    checksum = Random(checksum ^ static_cast<std::uint64_t>(field)).next_u64();
  std::string code = (item.variable == CodingVariable::sentiment ? "T" : "A") + std::to_string(comment + 1) + '-';
  for (int digit = 0; digit < 4; ++digit, checksum >>= 4) code += "0123456789abcdef"[checksum & 15];
  return code;
}

std::optional<CodingItem> parse_item_code(const Discussion& discussion, std::string_view code) {
  if (code.empty()) return std::nullopt;
  Index comment_number = 0;
  std::from_chars(code.data() + 1, code.data() + code.size(), comment_number);
  if (comment_number == 0 || comment_number > discussion.size()) return std::nullopt;
  const CodingItem item{is_same_letter(code[0], 'T') ? CodingVariable::sentiment : CodingVariable::agreement,
                        comment_number - 1};
  if (item.variable == CodingVariable::agreement && discussion.parent[item.comment] == no_index) return std::nullopt;
  if (!std::ranges::equal(code, format_item_code(discussion, item), is_same_letter)) return std::nullopt;
  return item;
}

}  // namespace bellwether
