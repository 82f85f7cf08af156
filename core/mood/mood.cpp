#include "mood/mood.hpp"

#include <cmath>

#include "ml/ranking_metrics.hpp"
#include "support/ascii.hpp"
#include "support/hash_map.hpp"
#include "table/trim_cell.hpp"

namespace bellwether {
namespace {

std::string normalize_label(std::string_view label) {
  std::string name(trim_cell(label));
  std::ranges::transform(name, name.begin(), to_lower);
  return name;
}

}  // namespace

MoodLabels encode_sentiment_moods(std::span<const Sentiment> sentiments) {
  MoodLabels moods{{"positive", "neutral", "negative"}};
  for (const Sentiment sentiment : sentiments) moods.by_comment.push_back(1 - static_cast<int>(sentiment));
  return moods;
}

MoodLabels encode_label_moods(std::span<const std::string_view> labels) {
  MoodLabels moods;
  HashMap<std::string, Index> index_by_label;
  std::vector<float> counts;
  for (const std::string_view label : labels) {
    const std::string name = normalize_label(label);
    moods.by_comment.push_back(name.empty() ? no_index
                                            : index_by_label.try_emplace(name, index_by_label.size()).first->second);
    counts.resize(index_by_label.size());
    if (moods.by_comment.back() != no_index) ++counts[moods.by_comment.back()];
  }
  std::vector<Index> mood_by_label(index_by_label.size(), max_mood_count - 1);
  for (const Index label : argsort_descending(counts)) {
    if (moods.mood_count() == max_mood_count) {
      moods.names.back() = "…";
      break;
    }
    mood_by_label[label] = moods.mood_count();
    moods.names.push_back(index_by_label.values()[label].first);
  }
  for (Index& mood : moods.by_comment)
    if (mood != no_index) mood = mood_by_label[mood];
  return moods;
}

std::vector<Index> count_moods(const MoodLabels& moods, std::span<const Index> comments) {
  std::vector<Index> counts(moods.mood_count());
  for (const Index comment : comments)
    if (moods.by_comment[comment] != no_index) ++counts[moods.by_comment[comment]];
  return counts;
}

MoodObservations observe_moods(const InteractionGraph& graph, const MoodLabels& moods,
                               const JaggedArray<Index>& comments_by_step) {
  MoodObservations observations;
  std::vector<Index> latest_by_author(graph.discussion.author_count(), no_index),
      observation_by_comment(graph.discussion.size(), no_index);
  for (Index step = 0; step < comments_by_step.size(); ++step)
    for (const Index comment : comments_by_step[step]) {
      const Index author = graph.author[comment];
      if (author == no_index || moods.by_comment[comment] == no_index) continue;
      if (latest_by_author[author] == no_index || observations.items[latest_by_author[author]].step != step) {
        latest_by_author[author] = static_cast<Index>(observations.items.size());
        observations.items.push_back({author, step});
      }
      observation_by_comment[comment] = latest_by_author[author];
    }
  observations.comments = group_by(observation_by_comment, observations.items.size());
  std::vector<Index> counts;
  for (Index i = 0; i < observations.items.size(); ++i) {
    counts.assign(moods.mood_count(), 0);
    MoodObservation& observation = observations.items[i];
    for (const Index comment : observations.comments[i]) {
      const Index mood = moods.by_comment[comment];
      ++counts[mood];
      if (counts[mood] >= counts[observation.mood]) observation.mood = mood, observation.example_comment = comment;
    }
  }
  return observations;
}

std::vector<Index> rank_authors_by_regularity(const MoodObservations& observations, Index author_count) {
  std::vector<float> regularity(author_count);
  for (Index i = 0; i < observations.items.size(); ++i)
    regularity[observations.items[i].author] += 2 - 1.0F / static_cast<float>(observations.comments[i].size());
  std::vector<Index> authors = argsort_descending(regularity);
  std::erase_if(authors, [&](Index author) { return regularity[author] == 0; });
  return authors;
}

}  // namespace bellwether
