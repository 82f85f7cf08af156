#include "text/word_list.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace bellwether {
namespace {

std::string_view trim_whitespace(std::string_view text) {
  const auto is_whitespace = [](char c) { return c == ' ' || c == '\t' || c == '\r'; };
  while (!text.empty() && is_whitespace(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_whitespace(text.back())) text.remove_suffix(1);
  return text;
}

/// Returns the first number in `value`, or an empty view at its end.
std::string_view find_number(std::string_view value) {
  for (std::size_t offset = 0; offset < value.size(); ++offset)
    if ((offset == 0 || value[offset - 1] == ' ') && std::string_view("+-.0123456789").contains(value[offset]))
      return value.substr(offset, value.find(' ', offset) - offset);
  return value.substr(value.size());
}

}  // namespace

float WordListLine::get_number(float fallback) const {
  const std::string_view digits = find_number(value);
  return digits.empty() ? fallback : std::strtof(std::string(digits).c_str(), nullptr);
}

std::string_view WordListLine::get_name() const {
  const std::string_view digits = find_number(value);
  const std::size_t offset = digits.data() - value.data();
  return trim_whitespace(offset == 0 ? value.substr(digits.size()) : value.substr(0, offset));
}

std::vector<WordListLine> parse_word_list(std::string_view word_list) {
  std::vector<WordListLine> lines;
  while (!word_list.empty()) {
    const std::size_t length = std::min(word_list.find('\n'), word_list.size());
    const std::string_view line = trim_whitespace(word_list.substr(0, length));
    word_list.remove_prefix(std::min(length + 1, word_list.size()));
    const std::size_t colon = line.find(':');
    if (line.starts_with('#') || colon == line.npos) continue;

    WordListLine parsed{trim_whitespace(line.substr(0, colon))};
    for (std::size_t begin = colon + 1, offset = begin; offset <= line.size(); ++offset) {
      if (offset < line.size() && (line[offset] != ',' || line[offset - 1] == '\\')) continue;
      if (const auto entry = trim_whitespace(line.substr(begin, offset - begin)); !entry.empty())
        parsed.entries.push_back(entry);
      begin = offset + 1;
    }
    if (!parsed.entries.empty()) lines.push_back(std::move(parsed));
  }
  return lines;
}

}  // namespace bellwether
