#pragma once

#include <optional>
#include <span>
#include <vector>

#include "agreement/cue_extractor.hpp"
#include "links/links.hpp"
#include "semantics/comment_model.hpp"

namespace bellwether {

/// Applies the agreement rules to links: the response's own cues, and the rules that compare it with its target. The
/// cost per link does not depend on the length of the target. training/extract_features.cpp uses this class too.
class LinkFeatureExtractor {
 public:
  /// `corpus` and `sentiment` (by comment) must outlive the extractor.
  LinkFeatureExtractor(const LanguageData& language_data, const Corpus& corpus, std::span<const Sentiment> sentiment);
  LinkFeatureExtractor(const LinkFeatureExtractor&) = delete;
  LinkFeatureExtractor& operator=(const LinkFeatureExtractor&) = delete;

  /// Returns the rules that fire on `link`, none for a bare repost. The span is valid until the next call.
  std::span<const AgreementReason> extract_reasons(const Link& link);

  /// Returns the sum of `reasons` by rule, then whether the response, and then the target, is positive and negative.
  LinkFeatures build_features(const Link& link, std::span<const AgreementReason> reasons) const;

 private:
  const CueFeatures& get_cached_cues(Index comment);

  const Corpus& corpus_;
  std::span<const Sentiment> sentiment_;
  AgreementCues cues_;
  CueExtractor cue_extractor_{corpus_, cues_};
  std::vector<std::optional<CueFeatures>> cue_cache_;  ///< By comment.
  std::vector<AgreementReason> reasons_;
};

}  // namespace bellwether
