#include "stance/stance_analysis.hpp"

#include "stance/author_vectors.hpp"

namespace bellwether {

std::vector<Index> StanceAnalysis::get_confident_stances() const {
  std::vector<Index> stances;
  for (Index author = 0; author < labels.size(); ++author) stances.push_back(estimates.get_confident_stance(author));
  return stances;
}

Task<StanceFeatures> extract_stance_features(const LanguageData& language_data, const Analysis& analysis) {
  StanceFeatures features;
  features.quotations = co_await find_quotations(analysis);
  features.phrases = co_await extract_author_phrases(analysis, features.quotations);
  features.phrases.author_vectors =
      co_await embed_authors(language_data, *analysis.corpus, features.quotations, features.phrases.comments_by_author);
  co_return features;
}

Task<StanceAnalysis> analyze_stances(const Analysis& analysis, std::shared_ptr<const StanceFeatures> features,
                                     StanceOptions options) {
  StanceAnalysis result{.features = std::move(features), .labels = options.labels};
  result.contacts = find_contacts(analysis, result.features->quotations, options.follows, options.mutual_only);
  if (options.is_unsupervised()) {
    result.partition = co_await find_spectral_partition(result.get_inputs());
    result.estimates = std::move(result.partition->estimates);
  } else {
    validate_stance_labels(options.labels);
    result.estimates = co_await infer_stances(result.get_inputs(), result.labels, options.method);
  }
  co_return result;
}

}  // namespace bellwether
