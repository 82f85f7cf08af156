#include "privacy/pseudonym_generator.hpp"

#include <array>

#include "support/random.hpp"

namespace bellwether {
namespace {

// The words in both lists imply nothing about an author's character, sex or origin.
constexpr std::array colors{"Amber",  "Aqua",  "Azure",  "Birch", "Bronze", "Cedar", "Cobalt", "Copper",
                            "Coral",  "Cyan",  "Dune",   "Fern",  "Flint",  "Frost", "Garnet", "Indigo",
                            "Jade",   "Lemon", "Lilac",  "Lime",  "Maple",  "Mauve", "Mint",   "Moss",
                            "Navy",   "Ochre", "Onyx",   "Opal",  "Peach",  "Pine",  "Plum",   "Quartz",
                            "Russet", "Sepia", "Silver", "Slate", "Spruce", "Teal",  "Topaz",  "Umber"};
constexpr std::array animals{"Alpaca", "Avocet", "Badger", "Beaver", "Bison",  "Crane",  "Curlew", "Dolphin",
                             "Egret",  "Elk",    "Falcon", "Finch",  "Gecko",  "Hare",   "Heron",  "Ibex",
                             "Ibis",   "Koala",  "Lark",   "Lemur",  "Lynx",   "Marten", "Newt",   "Oriole",
                             "Osprey", "Otter",  "Owl",    "Panda",  "Plover", "Puffin", "Quail",  "Seal",
                             "Stork",  "Swan",   "Tapir",  "Tern",   "Trout",  "Vole",   "Wren",   "Zebra"};

}  // namespace

PseudonymGenerator::PseudonymGenerator(std::string_view secret)
    : hash_key_{siphash24({0, 0}, secret), siphash24({0, 1}, secret)} {}

std::string PseudonymGenerator::generate_name(std::string_view name) const {
  const std::uint64_t hash = siphash24(hash_key_, name);
  Random random(hash);
  std::string pseudonym = colors[random.uniform_int(colors.size())];
  pseudonym += animals[random.uniform_int(animals.size())];
  pseudonym += std::to_string(10 + random.uniform_int(90));
  for (;; pseudonym += static_cast<char>('0' + random.uniform_int(10)))
    if (const auto reservation = name_hash_by_pseudonym_.find(pseudonym);
        reservation == name_hash_by_pseudonym_.end() || reservation->second == hash)
      return pseudonym;
}

std::string PseudonymGenerator::reserve_name(std::string_view name) {
  return name_hash_by_pseudonym_.try_emplace(generate_name(name), siphash24(hash_key_, name)).first->first;
}

std::string PseudonymGenerator::generate_key(std::string_view key) const {
  std::string replacement = "p";
  std::uint64_t hash = siphash24({hash_key_[1], hash_key_[0]}, key);
  for (int digit = 0; digit < 16; ++digit, hash >>= 4) replacement += "0123456789abcdef"[hash & 15];
  return replacement;
}

bool PseudonymGenerator::is_generated_key(std::string_view key) {
  return key.size() == 17 && key[0] == 'p' && key.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
}

}  // namespace bellwether
