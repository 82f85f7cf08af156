#include "table/json_lines_parser.hpp"

#include "support/ascii.hpp"
#include "support/error.hpp"
#include "support/simd.hpp"
#include "support/string_compare.hpp"
#include "support/utf8.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {
namespace {

/// Objects nested deeper than this are skipped instead of flattened into columns.
constexpr Index max_column_depth = 8;

char* encode_utf8(char* output, std::uint32_t code_point) {
  const int continuation_count = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
  constexpr std::uint32_t lead_bytes[] = {0, 0xc0, 0xe0, 0xf0};
  *output++ = static_cast<char>(lead_bytes[continuation_count] | (code_point >> (6 * continuation_count)));
  for (int i = continuation_count; i-- > 0;) *output++ = static_cast<char>(0x80 | ((code_point >> (6 * i)) & 0x3f));
  return output;
}

/// Consumes `\uXXXX` from the start of `raw` into `code_unit`, if its value is in [`min_value`, `max_value`].
bool consume_unicode_escape(std::string_view& raw, std::uint32_t& code_unit, std::uint32_t min_value,
                            std::uint32_t max_value) {
  if (raw.size() < 6 || !has_prefix(raw, "\\u")) return false;
  code_unit = 0;
  for (const char digit : raw.substr(2, 4)) {
    const int value = is_digit(digit) ? digit - '0' : is_letter(digit) ? to_lower(digit) - 'a' + 10 : 16;
    if (value > 15) return false;
    code_unit = 16 * code_unit + value;
  }
  if (code_unit < min_value || code_unit > max_value) return false;
  raw.remove_prefix(6);
  return true;
}

void append_unescaped(std::string& text, std::string_view raw) {
  // Unescaping never lengthens the string, so the output can overwrite the appended copy.
  const std::size_t start = text.size();
  text += raw;
  const std::size_t literal_bytes = find_any_byte(raw.data(), raw.data() + raw.size(), '\\') - raw.data();
  char* output = text.data() + start + literal_bytes;
  for (raw.remove_prefix(literal_bytes); !raw.empty();) {
    if (raw[0] != '\\' || raw.size() == 1) {
      *output++ = raw[0];
      raw.remove_prefix(1);
    } else if (std::uint32_t code_point = 0, low_surrogate = 0; consume_unicode_escape(raw, code_point, 0, 0xffff)) {
      if (code_point >> 10 == 0xd800 >> 10 && consume_unicode_escape(raw, low_surrogate, 0xdc00, 0xdfff))
        code_point = 0x10000 + ((code_point & 0x3ff) << 10) + (low_surrogate & 0x3ff);
      output = encode_utf8(output, code_point >> 11 == 0xd800 >> 11 ? 0xfffd : code_point);
    } else {
      const std::size_t control = std::string_view("nrtbf").find(raw[1]);
      *output++ = control == std::string_view::npos ? raw[1] : "\n\r\t\b\f"[control];
      raw.remove_prefix(2);
    }
  }
  text.resize(output - text.data());
}

}  // namespace

JsonLinesReader::JsonLinesReader(JsonLinesLayout layout) : remaining_extra_columns_(layout.max_extra_column_count) {
  for (const std::string& name : layout.selected_columns) add_column(name);
  for (const std::string& name : layout.excluded_columns) column_indices_.emplace(name, no_index);
}

Index JsonLinesReader::add_column(const std::string& name) {
  const auto [entry, inserted] = column_indices_.emplace(name, static_cast<Index>(table.column_names.size()));
  if (inserted) table.add_column(name);
  return entry->second;
}

Index JsonLinesReader::resolve_path_column() {
  if (const auto found = column_indices_.find(path_); found != column_indices_.end()) return found->second;
  if (remaining_extra_columns_ == 0) return no_index;
  --remaining_extra_columns_;
  return add_column(path_);
}

std::size_t JsonLinesReader::read_rows(std::string_view bytes, bool is_last_chunk) {
  const char* cursor = bytes.data();
  const char* const end = cursor + bytes.size();
  for (; cursor < end; ++row_number_) {
    const char* const line_end = find_any_byte(cursor, end, '\n', '\r');
    if (!is_last_chunk && end - line_end < 2) break;
    if (const std::string_view line = trim_cell({cursor, line_end}); !line.empty()) read_line(line);
    cursor = line_end + (has_prefix({line_end, end}, "\r\n") ? 2 : line_end < end);
  }
  return cursor - bytes.data();
}

void JsonLinesReader::read_line(std::string_view line) {
  cursor_ = line.data();
  end_ = cursor_ + line.size();
  do {
    fields_.clear();
    path_.clear();
    if (!consume_byte('{') || !read_object(1)) return table.bad_lines.add_row(row_number_);
    begin_row();
    for (const auto& [column, raw, escaped] : fields_) {
      unescaped_.clear();
      if (escaped) append_unescaped(unescaped_, raw);
      set_cell(column, escaped ? unescaped_ : raw);
    }
    consume_byte(',');
  } while (cursor_ < end_);
}

bool JsonLinesReader::consume_byte(char byte) {
  while (cursor_ < end_ && is_space_or_control(*cursor_)) ++cursor_;
  if (cursor_ == end_ || *cursor_ != byte) return false;
  ++cursor_;
  return true;
}

bool JsonLinesReader::read_object(Index depth) {
  const std::size_t prefix_size = path_.size();
  do {
    if (consume_byte('}')) return true;
    Field key{};
    if (!consume_byte('"') || !read_string(key) || !consume_byte(':')) return false;
    path_.resize(prefix_size);
    // Truncating each key keeps the cost of a line linear in its length.
    append_unescaped(path_, truncate_utf8(key.raw, 200));
    if (!read_value(depth)) return false;
  } while (consume_byte(','));
  return consume_byte('}');
}

bool JsonLinesReader::read_value(Index depth) {
  if (consume_byte('[')) return skip_nested_value(depth);
  if (consume_byte('{')) {
    path_ += '.';
    return depth < max_column_depth ? read_object(depth + 1) : skip_nested_value(depth);
  }
  Field field{};
  if (consume_byte('"')) {
    if (!read_string(field)) return false;
  } else {
    const char* const start = cursor_;
    while (cursor_ < end_ &&
           (is_digit(*cursor_) || is_letter(*cursor_) || *cursor_ == '.' || *cursor_ == '-' || *cursor_ == '+'))
      ++cursor_;
    if (cursor_ == start) return false;
    field.raw = {start, cursor_};
    if (strings_equal(field.raw, "null") || strings_equal(field.raw, "NaN")) field.raw = {};
  }
  field.column = resolve_path_column();
  if (field.column != no_index) fields_.push_back(field);
  return true;
}

bool JsonLinesReader::read_string(Field& field) {
  const char* const start = cursor_;
  while ((cursor_ = find_any_byte(cursor_, end_, '"', '\\')) < end_) {
    if (*cursor_ == '"') {
      field.raw = {start, cursor_++};
      return true;
    }
    if (end_ - cursor_ < 2) break;
    field.escaped = true;
    cursor_ += 2;
  }
  return false;
}

bool JsonLinesReader::skip_nested_value(Index depth) {
  for (Index open_count = 1; open_count > 0;) {
    cursor_ = find_any_byte(cursor_, end_, '"', '[', ']', '{', '}');
    if (cursor_ == end_) return false;
    const char delimiter = *cursor_++;
    if (Field ignored{}; delimiter == '"') {
      if (!read_string(ignored)) return false;
    } else if (delimiter == ']' || delimiter == '}') {
      --open_count;
    } else if (depth + ++open_count > max_nesting_depth) {
      throw InputError(ErrorCode::too_deep, "The JSON nesting depth exceeds the limit of 5,000 levels.");
    }
  }
  return true;
}

}  // namespace bellwether
