#pragma once

#include <string>
#include <string_view>

namespace bellwether {

/// Appends `text` escaped for XML element content and quoted attributes. Characters that XML forbids become U+FFFD.
void append_xml_escaped(std::string& output, std::string_view text);

}  // namespace bellwether
