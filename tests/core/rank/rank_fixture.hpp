#pragma once

#include <numeric>

#include "discussion_fixture.hpp"
#include "rank/ranking.hpp"

namespace bellwether {

/// A discussion with hand-specified links: an agreeing reply link to each parent, plus `extra_links`.
struct RankFixture {
  struct LabeledLink {
    Link link;
    Agreement agreement;
  };

  explicit RankFixture(const std::vector<CommentRow>& rows, const std::vector<LabeledLink>& extra_links = {})
      : discussion(make_discussion(rows)),
        comment_weights(rows.size(), {1, 1}),
        eligibility(rows.size(), Eligibility::full),
        all_comments(rows.size()) {
    std::iota(all_comments.begin(), all_comments.end(), 0);
    for (const Index comment : all_comments) {
      if (rows[comment].parent != no_index)
        add_link({{comment, rows[comment].parent, 1, LinkKind::reply, true}, Agreement::agree});
      for (const LabeledLink& extra : extra_links)
        if (extra.link.from == comment) add_link(extra);
      links.end_row();
    }
  }

  void add_link(const LabeledLink& extra) {
    links.items.push_back(extra.link);
    agreement.push_back(extra.agreement);
  }

  RankInputs get_inputs() const { return {*discussion, links, agreement, comment_weights, eligibility, half_life_ms}; }

  std::shared_ptr<Discussion> discussion;
  Links links;
  std::vector<Agreement> agreement;
  std::vector<CommentWeights> comment_weights;
  std::vector<Eligibility> eligibility;
  std::vector<Index> all_comments;
  double half_life_ms = ms_per_hour;
};

inline RankFixture make_random_fixture(Random& random) {
  const std::vector<CommentRow> rows =
      generate_random_rows(random, 2 + random.uniform_int(80), 1 + random.uniform_int(15));
  std::vector<RankFixture::LabeledLink> extra_links;
  for (Index from = 1; from < rows.size(); ++from)
    if (const Index to = random.uniform_int(from); random.bernoulli(0.5) && to != rows[from].parent)
      extra_links.push_back({random.bernoulli(0.3) ? Link{from, to, 1, LinkKind::mention, true}
                                                   : Link{from, to, static_cast<float>(random.uniform()),
                                                          LinkKind::similar, random.bernoulli(0.5)}});
  RankFixture fixture(rows, extra_links);
  for (Agreement& label : fixture.agreement) label = random.bernoulli(0.6) ? Agreement::agree : Agreement::disagree;
  fixture.half_life_ms = 5 * ms_per_hour;
  return fixture;
}

inline std::vector<double> to_score_vector(const std::vector<ScoreEntry>& entries, Index count) {
  std::vector<double> scores(count);
  for (const ScoreEntry& entry : entries) scores[entry.subject] = entry.score;
  return scores;
}

}  // namespace bellwether
