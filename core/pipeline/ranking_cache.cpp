#include "pipeline/ranking_cache.hpp"

#include "pipeline/labels.hpp"
#include "rank/half_life.hpp"
#include "rank/missing_replies.hpp"

namespace bellwether {

RankingCache::RankingCache(const Analysis& analysis)
    : opinion_weights(resolve_opinion_weights(analysis)),
      is_concession(resolve_concessions(analysis)),
      missing_reply_counts(count_missing_replies(*analysis.discussion)) {
  const Discussion& discussion = *analysis.discussion;
  const Settings& settings = analysis.settings;
  is_eligible_author = discussion.authors.automated;
  is_eligible_author.flip();
  for (const Index author : settings.excluded) is_eligible_author[author] = false;
  eligibility.assign(discussion.size(), Eligibility::full);
  for (const Correction& correction : settings.corrections) {
    if (correction.not_opinion) eligibility[correction.comment] = Eligibility::source_only;
    if (correction.is_spam) eligibility[correction.comment] = Eligibility::excluded;
  }
  for (Index comment = 0; comment < discussion.size(); ++comment)
    if (const Index author = discussion.author[comment]; author != no_index && !is_eligible_author[author])
      eligibility[comment] = Eligibility::excluded;
  half_life_ms = settings.half_life_hours ? *settings.half_life_hours * ms_per_hour : estimate_half_life_ms(discussion);
  account_bursts = detect_account_bursts(discussion, *analysis.content_terms);
}

}  // namespace bellwether
