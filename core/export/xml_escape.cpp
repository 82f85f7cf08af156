#include "export/xml_escape.hpp"

#include <array>

namespace bellwether {
namespace {

constexpr std::string_view replacement_character = "\uFFFD";

constexpr auto xml_escapes = [] {
  std::array<std::string_view, 256> escapes;
  for (int control = 0; control < 0x20; ++control) escapes[control] = replacement_character;
  escapes['\t'] = "&#9;", escapes['\n'] = "&#10;", escapes['\r'] = "&#13;";
  escapes['&'] = "&amp;", escapes['<'] = "&lt;", escapes['>'] = "&gt;", escapes['"'] = "&quot;";
  return escapes;
}();

}  // namespace

void append_xml_escaped(std::string& output, std::string_view text) {
  std::size_t copied_end = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    const auto byte = static_cast<unsigned char>(text[offset]);
    const bool is_noncharacter =
        byte == 0xEF && (text.substr(offset, 3) == "\xEF\xBF\xBE" || text.substr(offset, 3) == "\xEF\xBF\xBF");
    if (!is_noncharacter && xml_escapes[byte].empty()) continue;
    output.append(text, copied_end, offset - copied_end)
        .append(is_noncharacter ? replacement_character : xml_escapes[byte]);
    copied_end = offset + (is_noncharacter ? 3 : 1);
  }
  output.append(text, copied_end);
}

}  // namespace bellwether
