#include "api/handlers/interaction.hpp"

#include "mood/emotions.hpp"

namespace bellwether {

struct InteractionCache {
  std::optional<InteractionGraph> graph;
  std::shared_ptr<const MoodLabels> emotions;
};

const InteractionGraph& get_interaction_graph(Snapshot& snapshot) {
  std::optional<InteractionGraph>& graph = snapshot.interaction_cache.get().graph;
  if (graph) return *graph;
  const Analysis& analysis = *snapshot.analysis;
  return graph.emplace(build_interaction_graph(*analysis.discussion, *analysis.links, get_eligible_authors(analysis)));
}

Task<std::shared_ptr<const MoodLabels>> get_mood_labels(const LanguageData& language_data, Snapshot& snapshot,
                                                        MoodSource source) {
  const Analysis& analysis = *snapshot.analysis;
  if (source == MoodSource::sentiment)
    co_return std::make_shared<MoodLabels>(encode_sentiment_moods(*analysis.sentiment));
  if (source == MoodSource::labels) {
    MoodLabels moods = encode_label_moods(analysis.discussion->label);
    moods.by_comment.resize(analysis.discussion->size(), no_index);
    for (std::string& name : moods.names) name = snapshot.presenter.pseudonymize_text(name);
    co_return std::make_shared<MoodLabels>(std::move(moods));
  }
  std::shared_ptr<const MoodLabels>& emotions = snapshot.interaction_cache.get().emotions;
  if (!emotions) emotions = std::make_shared<MoodLabels>(co_await classify_emotions(language_data, *analysis.corpus));
  co_return emotions;
}

Json serialize_effect(const Effect& effect) {
  return {{"rate", effect.rate},
          {"baselineRate", effect.baseline_rate},
          {"low", effect.interval.low},
          {"high", effect.interval.high},
          {"verdict", get_enum_name(effect.verdict)}};
}

Json serialize_permutation_test(const PermutationTest& test, double divisor) {
  return {{"observed", test.observed / divisor},
          {"nullMean", test.permuted_mean() / divisor},
          {"pValue", test.p_value()},
          {"isSignificant", test.is_significant()}};
}

}  // namespace bellwether
