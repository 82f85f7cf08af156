#include "api/search_index.hpp"

#include <algorithm>
#include <numeric>

#include "queries/response_counts.hpp"

namespace bellwether {

struct SearchCache {
  SearchColumn names, texts;
  std::vector<Index> name_positions, response_counts;
};

Task<const SearchColumn*> get_name_search_column(const LanguageData& language_data, Snapshot& snapshot) {
  return snapshot.search_cache.get().names.fill(
      language_data, snapshot.analysis->discussion->author_count(),
      [&snapshot](Index author) { return snapshot.presenter.get_author_name(author); });
}

Task<const SearchColumn*> get_text_search_column(const LanguageData& language_data, Snapshot& snapshot) {
  return snapshot.search_cache.get().texts.fill(
      language_data, snapshot.analysis->discussion->size(),
      [&snapshot](Index comment) { return snapshot.presenter.get_comment_text(comment); });
}

const std::vector<Index>& get_name_positions(Snapshot& snapshot, const SearchColumn& names) {
  const Index author_count = snapshot.analysis->discussion->author_count();
  std::vector<Index>& positions = snapshot.search_cache.get().name_positions;
  if (positions.size() == author_count) return positions;
  std::vector<Index> sorted_authors(author_count);
  std::iota(sorted_authors.begin(), sorted_authors.end(), 0);
  std::ranges::stable_sort(sorted_authors, {}, [&](Index author) { return names[author]; });
  positions.resize(author_count);
  for (Index position = 0; position < author_count; ++position) positions[sorted_authors[position]] = position;
  return positions;
}

const std::vector<Index>& get_response_counts(Snapshot& snapshot) {
  std::vector<Index>& counts = snapshot.search_cache.get().response_counts;
  if (counts.empty()) counts = count_received_responses(*snapshot.analysis);
  return counts;
}

}  // namespace bellwether
