#include "queries/model_overrides.hpp"

#include <memory>

#include "pipeline/labels.hpp"
#include "pipeline/pipeline.hpp"

namespace bellwether {

Task<std::vector<Index>> find_model_overrides(const LanguageData& language_data, const Analysis& analysis,
                                              std::span<const std::string> saved_texts) {
  const auto saved_discussion = std::make_shared<Discussion>(*analysis.discussion);
  saved_discussion->text.assign(saved_texts.begin(), saved_texts.end());
  Settings saved_settings = analysis.settings;
  saved_settings.model = {};
  const Analysis reopened = co_await run_pipeline(language_data, saved_discussion, saved_settings);
  const std::vector<Sentiment>& expected = get_predicted_sentiment(analysis);
  const std::vector<Sentiment>& actual = get_predicted_sentiment(reopened);
  std::vector<Index> comments;
  for (Index comment = 0; comment < expected.size(); ++comment)
    if (expected[comment] != actual[comment]) comments.push_back(comment);
  co_return comments;
}

}  // namespace bellwether
