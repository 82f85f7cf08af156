#include "project/record_reader.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "project/record_format.hpp"
#include "table/table.hpp"

namespace bellwether {
namespace {

/// Years 0 to 10000, plus one minute for each comment whose clock value is synthesized.
constexpr Time min_record_time = -62'167'219'200'000,
               max_record_time = 253'402'300'800'000 + Time{no_index} * ms_per_minute;

/// The fields of a comment record in format 1, including the record type.
constexpr std::size_t base_field_count = 11;

InputError make_damaged_error(const std::string& cause) {
  return {ErrorCode::project_damaged, "The project file is damaged: " + cause + ".", {{"cause", cause}}};
}

bool is_valid_time_zone(const TimeZone& zone) {
  const auto has_valid_offset = [](const TimeZone::Transition& transition) {
    return -ms_per_day < transition.offset && transition.offset < ms_per_day;
  };
  return std::ranges::is_sorted(zone.transitions, {}, &TimeZone::Transition::start) &&
         std::ranges::all_of(zone.transitions, has_valid_offset);
}

bool contains_every_index(const std::vector<Index>& column, Index count) {
  std::vector<bool> occurs(count);
  for (const Index index : column)
    if (index != no_index) occurs[index] = true;
  return !std::ranges::contains(occurs, false);
}

}  // namespace

RecordReader::RecordReader(Discussion metadata, ExpectedContents expected)
    : discussion_(std::make_shared<Discussion>(std::move(metadata))), expected_(expected) {
  if (!is_valid_time_zone(discussion_->zone))
    throw_damaged("the time zone's transitions are unsorted or have an offset of 24 hours or more");
  if (expected.comment_count > max_comment_count)
    throw_damaged("the comment count " + std::to_string(expected.comment_count) + " exceeds the limit of 2,000,000");
  if (discussion_->attributes.size() > max_attribute_count)
    throw_damaged("the attribute count exceeds the limit of " + std::to_string(max_attribute_count));
  discussion_->storage.push_back(arena_);
}

void RecordReader::read_chunk(std::string_view chunk) {
  for (std::size_t end; (end = chunk.find('\n')) != std::string_view::npos; chunk.remove_prefix(end + 1)) {
    parse_line(partial_line_.empty() ? chunk.substr(0, end) : partial_line_.append(chunk, 0, end));
    partial_line_.clear();
  }
  partial_line_ += chunk;
  if (partial_line_.size() > 2 * max_row_bytes) throw_damaged("a record exceeds the limit of 32 MB");
}

void RecordReader::parse_line(std::string_view line) {
  const std::size_t comment_field_count =
      base_field_count + (expected_.has_reply_counts ? 1 : 0) + discussion_->attributes.size();
  ++line_number_;
  fields_.clear();
  for (std::size_t tab; fields_.size() < comment_field_count && (tab = line.find('\t')) != line.npos;) {
    fields_.push_back(line.substr(0, tab));
    line.remove_prefix(tab + 1);
  }
  fields_.push_back(line);

  Discussion& discussion = *discussion_;
  const auto matches_record = [&](std::string_view record_type, std::size_t field_count, Index record_count) {
    return fields_[0] == record_type && fields_.size() == field_count && record_count < expected_.comment_count;
  };
  if (matches_record("C", comment_field_count, discussion.size())) return parse_comment_record();
  if (matches_record("T", 2, discussion.thread_count())) return discussion.thread_key.push_back(parse_text_field(1));
  if (!matches_record("P", 4, discussion.author_count()))
    throw_damaged("a record with " + std::to_string(fields_.size()) +
                  " fields has an unknown type, has the wrong field count or exceeds the declared comment count");
  discussion.authors.key.push_back(parse_text_field(1));
  discussion.authors.name.push_back(parse_text_field(2));
  discussion.authors.automated.push_back(!fields_[3].empty());
}

void RecordReader::parse_comment_record() {
  Discussion& discussion = *discussion_;
  discussion.parent.push_back(parse_index_field(2, discussion.size()));
  discussion.id.push_back(parse_text_field(1));
  discussion.parent_inferred.push_back(!fields_[3].empty());
  discussion.thread.push_back(static_cast<Index>(parse_integer_field(4, 0, discussion.thread_count())));
  discussion.author.push_back(parse_index_field(5, discussion.author_count()));
  discussion.time.push_back(fields_[6].empty() ? no_time : parse_integer_field(6, min_record_time, max_record_time));
  discussion.monotonic_time.push_back(parse_integer_field(
      7, discussion.monotonic_time.empty() ? min_record_time : discussion.monotonic_time.back(), max_record_time));
  if (expected_.has_likes) discussion.likes.push_back(parse_count_field(8));
  if (expected_.has_labels) discussion.label.push_back(parse_text_field(9));
  discussion.text.push_back(parse_text_field(10));
  std::size_t field_index = base_field_count;
  if (expected_.has_reply_counts) discussion.reported_reply_counts.push_back(parse_count_field(field_index++));
  for (Attribute& attribute : discussion.attributes)
    attribute.value_index.push_back(parse_index_field(field_index++, attribute.values.size()));
}

float RecordReader::parse_count_field(std::size_t field_index) const {
  const std::string_view field = fields_[field_index];
  const char* const end = field.data() + field.size();
  float count = NAN;
  if (!field.empty() && (fast_float::from_chars(field.data(), end, count).ptr != end || !std::isfinite(count)))
    throw_damaged("field " + std::to_string(field_index + 1) + " must be a finite number");
  return count;
}

std::string_view RecordReader::parse_text_field(std::size_t field_index) {
  std::string_view text = fields_[field_index];
  char* const start = arena_->allocate(text.size());
  char* end = start;
  for (std::size_t backslash; (backslash = text.find('\\')) != text.npos; text.remove_prefix(backslash + 2)) {
    const std::size_t escape_index = backslash + 1 < text.size() ? escape_letters.find(text[backslash + 1]) : text.npos;
    if (escape_index == text.npos)
      throw_damaged("field " + std::to_string(field_index + 1) + " has an invalid escape sequence");
    end = std::copy_n(text.data(), backslash, end);
    *end++ = escaped_characters[escape_index];
  }
  return {start, std::ranges::copy(text, end).out};
}

std::int64_t RecordReader::parse_integer_field(std::size_t field_index, std::int64_t min_value,
                                               std::int64_t upper_bound) const {
  std::int64_t number = 0;
  const char* const end = fields_[field_index].data() + fields_[field_index].size();
  const auto parsed = std::from_chars(fields_[field_index].data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end || number < min_value || number >= upper_bound)
    throw_damaged("field " + std::to_string(field_index + 1) + " must be an integer in [" + std::to_string(min_value) +
                  ", " + std::to_string(upper_bound) + ")");
  return number;
}

Index RecordReader::parse_index_field(std::size_t field_index, std::size_t upper_bound) const {
  return fields_[field_index].empty()
             ? no_index
             : static_cast<Index>(parse_integer_field(field_index, 0, static_cast<std::int64_t>(upper_bound)));
}

void RecordReader::throw_damaged(const std::string& cause) const {
  throw make_damaged_error(cause + " (line " + std::to_string(line_number_) + ")");
}

std::shared_ptr<const Discussion> RecordReader::finish() {
  const Discussion& discussion = *discussion_;
  if (!partial_line_.empty() || discussion.size() != expected_.comment_count || discussion.size() == 0)
    throw make_damaged_error("expected " + std::to_string(expected_.comment_count) +
                             " comments (at least 1) and a final newline; read " + std::to_string(discussion.size()));
  if (!contains_every_index(discussion.thread, discussion.thread_count()) ||
      !contains_every_index(discussion.author, discussion.author_count()))
    throw make_damaged_error("a thread or author record is not referenced by any comment");
  return discussion_;
}

}  // namespace bellwether
