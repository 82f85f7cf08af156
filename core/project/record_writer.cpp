#include "project/record_writer.hpp"

#include <charconv>
#include <cmath>

#include "project/record_format.hpp"

namespace bellwether {
namespace {

void append_text_field(std::string& output, std::string_view text) {
  output += '\t';
  std::size_t copied_end = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (const char c = text[offset]; c != '\t' && c != '\n' && c != '\r' && c != '\\') continue;
    (output.append(text, copied_end, offset - copied_end) += '\\') +=
        escape_letters[escaped_characters.find(text[offset])];
    copied_end = offset + 1;
  }
  output.append(text, copied_end);
}

template <class Number>
void append_number_field(std::string& output, Number number, bool is_missing) {
  output += '\t';
  char digits[32];
  if (!is_missing) output.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

}  // namespace

void write_thread_record(std::string& output, std::string_view key) {
  append_text_field(output += 'T', key);
  output += '\n';
}

void write_author_record(std::string& output, std::string_view key, std::string_view name, bool is_bot) {
  append_text_field(output += 'P', key);
  append_text_field(output, name);
  append_number_field(output, 1, !is_bot);
  output += '\n';
}

void write_comment_record(std::string& output, const Discussion& discussion, Index comment,
                          const CommentStrings& strings) {
  const float likes = discussion.get_likes(comment);
  append_text_field(output += 'C', strings.id);
  append_number_field(output, discussion.parent[comment], discussion.parent[comment] == no_index);
  append_number_field(output, 1, !discussion.parent_inferred[comment]);
  append_number_field(output, discussion.thread[comment], false);
  append_number_field(output, discussion.author[comment], discussion.author[comment] == no_index);
  append_number_field(output, discussion.time[comment], discussion.time[comment] == no_time);
  append_number_field(output, discussion.monotonic_time[comment], false);
  append_number_field(output, likes, !std::isfinite(likes));
  append_text_field(output, strings.label);
  append_text_field(output, strings.text);
  if (!discussion.reported_reply_counts.empty()) {
    const float reply_count = discussion.reported_reply_counts[comment];
    append_number_field(output, reply_count, !std::isfinite(reply_count));
  }
  for (const Attribute& attribute : discussion.attributes)
    append_number_field(output, attribute.value_index[comment], attribute.value_index[comment] == no_index);
  output += '\n';
}

}  // namespace bellwether
