#pragma once

#include <fstream>
#include <sstream>

#include "text/language_data.hpp"

namespace bellwether {

/// Returns the shipped language data, which `node scripts/build.mjs engine` packs into dist/words.bin.
inline const LanguageData& get_language_data() {
  static const LanguageData language_data = [] {
    std::ostringstream bytes;
    bytes << std::ifstream("dist/words.bin", std::ios::binary).rdbuf();
    return LanguageData(bytes.str());
  }();
  return language_data;
}

}  // namespace bellwether
