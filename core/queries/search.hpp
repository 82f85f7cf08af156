#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/arena.hpp"
#include "support/task.hpp"
#include "text/corpus.hpp"

namespace bellwether {

/// A column of normalized strings, so that a search ignores letter case and traditional Chinese characters.
class SearchColumn {
 public:
  /// Extends the column to `row_count` rows from `get_text(row)`. Concurrent calls share the work, and cancellation
  /// keeps the rows already added.
  template <class GetText>
  Task<const SearchColumn*> fill(const LanguageData& language_data, Index row_count, GetText get_text) {
    while (rows_.size() < row_count) {
      rows_.push_back(arena_.store(normalize_term(language_data, get_text(static_cast<Index>(rows_.size())))));
      if (rows_.size() % 512 == 0) co_await Progress{"search", static_cast<double>(rows_.size()) / row_count};
    }
    co_return this;
  }

  /// Returns an empty string for `no_index`.
  std::string_view operator[](Index row) const { return row == no_index ? std::string_view() : rows_[row]; }

 private:
  Arena arena_;
  std::vector<std::string_view> rows_;
};

/// A conjunction of search terms: words, and phrases in double quotes.
class SearchQuery {
 public:
  SearchQuery(const LanguageData& language_data, std::string_view text);

  bool empty() const { return terms_.empty(); }
  /// Returns whether every term occurs in `name` or in `text`. Both must be normalized.
  bool matches(std::string_view name, std::string_view text = {}) const;

 private:
  std::vector<std::string> terms_;
};

}  // namespace bellwether
