#include "api/json.hpp"

#include <cctype>

namespace bellwether {

std::string to_camel_case(std::string_view identifier) {
  std::string name;
  for (bool starts_word = false; const char character : identifier) {
    if (character != '_') name += starts_word ? static_cast<char>(std::toupper(character)) : character;
    starts_word = character == '_';
  }
  return name;
}

}  // namespace bellwether
