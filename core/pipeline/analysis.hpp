#pragma once

#include <memory>
#include <vector>

#include "agreement/link_agreements.hpp"
#include "links/links.hpp"
#include "pipeline/settings.hpp"
#include "rank/concessions.hpp"
#include "rank/ranking.hpp"
#include "semantics/text_encoder.hpp"
#include "text/content_terms.hpp"

namespace bellwether {

struct RankingCache;

/// The output of every pipeline stage. Outputs are immutable, so a rerun shares those that its settings leave valid.
/// For every `period` parameter, `no_index` selects the whole scope.
struct Analysis {
  Settings settings;
  std::shared_ptr<const Discussion> discussion;
  std::shared_ptr<const Corpus> corpus;
  std::shared_ptr<const Lexicon> lexicon;
  std::shared_ptr<const ContentTerms> content_terms;
  std::shared_ptr<const Links> links;
  /// The encoding and the opinion probability of each comment. May be null under `Preset::paper`.
  std::shared_ptr<const CommentEncodings> comment_encodings;
  std::shared_ptr<const std::vector<CommentWeights>> comment_weights;
  /// From the lexicon or the model, before corrections.
  std::shared_ptr<const SentimentScores> sentiment_scores;
  /// By link, before corrections. May be null under `Preset::paper`.
  std::shared_ptr<const LinkAgreements> predicted_agreement;
  /// Before corrections. Null under `Preset::paper`.
  std::shared_ptr<const std::vector<Concession>> predicted_concessions;
  /// By comment, under the preset and after corrections.
  std::shared_ptr<const std::vector<Sentiment>> sentiment;
  /// By link, under the preset and after corrections.
  std::shared_ptr<const std::vector<Agreement>> agreement;
  /// By link, like `agreement`. One-hot for a corrected link and under `Preset::paper`.
  std::shared_ptr<const std::vector<AgreementProbabilities>> agreement_probabilities;
  std::shared_ptr<const Periods> periods;
  std::shared_ptr<const RankingCache> ranking_cache;

  /// Returns whether the preset's ranking algorithm reads `link`.
  bool uses_link(const Link& link) const { return settings.preset == Preset::paper || link.is_response; }
  /// Returns the agreement of `comment` with its parent, which must exist. The reply link is always the first link.
  Agreement get_parent_agreement(Index comment) const { return (*agreement)[links->offsets[comment]]; }
  /// Returns false if `author` is a bot or is listed in `settings.excluded`.
  bool is_eligible_author(Index author) const;
  /// Returns the factor for the points of `comment`: from its opinion probability, or 0 or 1 after a correction.
  float get_opinion_weight(Index comment) const;
  /// Returns whether the link with index `link` is a concession, after corrections. False under `Preset::paper`.
  bool is_concession(Index link) const;
  /// Returns the decay half-life in milliseconds: from `settings.half_life_hours` if set, else derived from the median
  /// reply delay.
  double get_half_life_ms() const;
  /// Ranks any subset of the comments, such as one thread. `comments` must be in ascending order. Not cached.
  Ranking rank_comments(std::span<const Index> comments) const;
  /// Returns the contributions to every score in `period`, in time linear in its size. Cached for the whole scope and
  /// for the most recently requested period.
  std::shared_ptr<const std::vector<ScoreContribution>> get_contributions(Index period) const;
  /// Returns the ranking of `period`. Cached for the whole scope and for recently requested periods.
  std::shared_ptr<const Ranking> get_ranking(Index period) const;
};

}  // namespace bellwether
