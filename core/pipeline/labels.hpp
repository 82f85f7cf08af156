#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pipeline/analysis.hpp"

// The final labels: the preset's predictions, overridden by the user's corrections.
namespace bellwether {

/// Returns the sentiment by comment under the preset, before corrections. Requires `analysis.sentiment_scores`.
const std::vector<Sentiment>& get_predicted_sentiment(const Analysis& analysis);

/// Returns the sentiment by comment, after corrections. Requires `analysis.sentiment_scores`.
std::vector<Sentiment> resolve_sentiment_labels(const Analysis& analysis);

/// Returns the agreement by link. Requires `analysis.sentiment` and, under `Preset::reach`,
/// `analysis.predicted_agreement`.
Task<LinkAgreements> resolve_agreement_labels(const LanguageData& language_data, const Analysis& analysis);

/// Returns the index of the link from `comment` to `target`, or `no_index`.
Index find_link(const Links& links, Index comment, Index target);

/// Returns the index of the link that `Correction::agreement` applies to, or `no_index`: the first link of `comment`
/// that is not a bare name. Projects saved before bare names were linked rely on that exception.
Index find_default_link(const Links& links, Index comment);

/// Returns the probability that `comment` states an opinion, or nothing under `Preset::paper` and for a language that
/// the classifier does not know.
std::optional<float> get_opinion_probability(const Analysis& analysis, Index comment);

/// Returns the opinion weight by comment, after corrections. It is 1 where `get_opinion_probability` has no value.
std::vector<float> resolve_opinion_weights(const Analysis& analysis);

/// Returns by link whether it is a concession. Correcting a link's agreement to anything but `agree` cancels a
/// predicted concession.
std::vector<std::uint8_t> resolve_concessions(const Analysis& analysis);

}  // namespace bellwether
