#include "queries/search.hpp"

#include <algorithm>

namespace bellwether {

SearchQuery::SearchQuery(const LanguageData& language_data, std::string_view text) : terms_(1) {
  bool in_quotes = false;
  for (const char byte : normalize_term(language_data, text)) {
    if (byte == '"') in_quotes = !in_quotes;
    if (byte == '"' || (byte == ' ' && !in_quotes))
      terms_.emplace_back();
    else
      terms_.back() += byte;
  }
  std::erase(terms_, "");
}

bool SearchQuery::matches(std::string_view name, std::string_view text) const {
  return std::ranges::all_of(terms_, [&](std::string_view term) { return name.contains(term) || text.contains(term); });
}

}  // namespace bellwether
