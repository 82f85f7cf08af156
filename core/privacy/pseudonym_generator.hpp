#pragma once

#include <string>
#include <string_view>

#include "privacy/siphash.hpp"
#include "support/hash_map.hpp"

namespace bellwether {

/// Derives pseudonyms from a secret by keyed hashing. One secret maps a name to the same pseudonym in every file,
/// barring collisions. Without the secret, pseudonyms cannot be matched against a list of candidate names.
class PseudonymGenerator {
 public:
  explicit PseudonymGenerator(std::string_view secret);

  /// Returns `generate_name(name)` and reserves it, so that different names get different pseudonyms.
  std::string reserve_name(std::string_view name);
  /// Returns a pseudonym, such as `AmberHeron42`, that is not reserved for another name. It is a single word, so it
  /// still forms a mention after `@`.
  std::string generate_name(std::string_view name) const;
  /// Returns the replacement for an author key: `p` followed by 16 hexadecimal digits.
  std::string generate_key(std::string_view key) const;
  /// Returns whether `key` has the format that `generate_key` returns.
  static bool is_generated_key(std::string_view key);

 private:
  SipHashKey hash_key_;
  HashMap<std::string, std::uint64_t> name_hash_by_pseudonym_;  ///< The reserved pseudonyms.
};

}  // namespace bellwether
