#include "reliability/coding_sample.hpp"

#include <algorithm>

#include "pipeline/labels.hpp"
#include "support/random.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {
namespace {

bool is_blank_text(std::string_view text) { return trim_cell(text).empty(); }

bool is_codable(const Analysis& analysis, CodingItem item) {
  const Discussion& discussion = *analysis.discussion;
  const Index comment = item.comment, parent = discussion.parent[comment];
  if (analysis.periods->comment_period[comment] == no_index) return false;
  if (is_blank_text(discussion.text[comment]) || analysis.corpus->is_bare_repost[comment]) return false;
  return item.variable == CodingVariable::sentiment || (parent != no_index && !is_blank_text(discussion.text[parent]));
}

}  // namespace

std::vector<CodingItem> draw_coding_sample(const Analysis& analysis, CodingVariable variable, Index sample_size,
                                           std::uint64_t seed) {
  std::vector<CodingItem> items;
  for (Index comment = 0; comment < analysis.discussion->size(); ++comment)
    if (is_codable(analysis, {variable, comment})) items.push_back({variable, comment});
  Random(2 * seed + static_cast<unsigned>(variable)).shuffle(items);
  items.resize(std::min<std::size_t>(sample_size, items.size()));
  return items;
}

Index get_predicted_class(const Analysis& analysis, CodingItem item) {
  const std::vector<Sentiment>& sentiment = get_predicted_sentiment(analysis);
  if (item.variable == CodingVariable::sentiment) return 1 - static_cast<int>(sentiment[item.comment]);
  const Index parent = analysis.discussion->parent[item.comment];
  const Agreement by_sentiment = sentiment[item.comment] == sentiment[parent] ? Agreement::agree : Agreement::disagree;
  const Agreement agreement = analysis.settings.preset == Preset::paper
                                  ? by_sentiment
                                  : analysis.predicted_agreement->labels[analysis.links->offsets[item.comment]];
  return static_cast<Index>(agreement == Agreement::repost ? Agreement::neutral : agreement);
}

}  // namespace bellwether
