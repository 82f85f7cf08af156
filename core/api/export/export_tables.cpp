#include "api/export/export_tables.hpp"

#include <array>
#include <cmath>

#include "queries/analysis_summary.hpp"
#include "support/safe_divide.hpp"

namespace bellwether {
namespace {

/// The score entries and ranks of one ranking, by subject index.
class ScoreLookup {
 public:
  /// `entries` must belong to `ranking`, which this keeps alive.
  ScoreLookup(std::shared_ptr<const Ranking> ranking, const std::vector<ScoreEntry>& entries, Index subject_count)
      : ranking_(std::move(ranking)), entries_(subject_count, &empty_entry), ranks_(subject_count, NAN) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
      entries_[entries[index].subject] = &entries[index];
      if (const Index rank = get_rank_if_scored(entries, index); rank != no_index)
        ranks_[entries[index].subject] = rank;
    }
  }

  const ScoreEntry& get_entry(Index subject) const { return *entries_[subject]; }
  /// Returns NaN if `subject` has no score.
  double get_rank(Index subject) const { return ranks_[subject]; }

 private:
  static constexpr ScoreEntry empty_entry{no_index};
  std::shared_ptr<const Ranking> ranking_;
  std::vector<const ScoreEntry*> entries_;
  std::vector<double> ranks_;
};

std::string get_comment_author_name(const Snapshot& snapshot, Index comment) {
  const Index author = snapshot.analysis->discussion->author[comment];
  return author == no_index ? "" : snapshot.presenter.get_author_name(author);
}

/// Returns the 1-based period of `comment`, or NaN outside the scope.
double get_period_number(const Analysis& analysis, Index comment) {
  const Index period = analysis.periods->comment_period[comment];
  return period == no_index ? NAN : period + 1.0;
}

}  // namespace

ExportTable create_author_table(const Snapshot& snapshot, Index period) {
  using enum GraphAttribute::Type;
  const auto ranking = snapshot.analysis->get_ranking(period);
  const Index row_count = snapshot.analysis->discussion->author_count();
  auto visit_row = [&presenter = snapshot.presenter, total = ranking->author_score_total,
                    scores = ScoreLookup(ranking, ranking->authors, row_count)](Index author,
                                                                                const RowConsumer& consume) {
    const ScoreEntry& entry = scores.get_entry(author);
    const auto count_responders = [&](Agreement agreement) -> double {
      return entry.responder_counts[std::to_underlying(agreement)];
    };
    consume(std::to_array<Cell>({scores.get_rank(author), presenter.get_author_key(author),
                                 presenter.get_author_name(author), entry.score, safe_divide(entry.score, total),
                                 entry.support, entry.opposition, count_responders(Agreement::agree),
                                 count_responders(Agreement::disagree), count_responders(Agreement::neutral),
                                 count_responders(Agreement::repost), static_cast<double>(entry.comment_count),
                                 static_cast<double>(entry.persuaded_count), entry.missing_reply_count}));
  };
  return {{{"rank", integer},
           {"author_id", text},
           {"author", text},
           {"score", real},
           {"share", real},
           {"support", real},
           {"opposition", real},
           {"agreed", integer},
           {"disagreed", integer},
           {"unclear", integer},
           {"reposted", integer},
           {"comments", integer},
           {"persuaded", integer},
           {"missing_replies", integer}},
          row_count,
          std::move(visit_row)};
}

ExportTable create_ranked_author_table(const Snapshot& snapshot) {
  ExportTable table = create_author_table(snapshot, no_index);
  std::vector<Index> authors;
  std::vector<bool> is_ranked(table.row_count);
  for (const ScoreEntry& entry : snapshot.analysis->get_ranking(no_index)->authors) {
    authors.push_back(entry.subject);
    is_ranked[entry.subject] = true;
  }
  for (Index author = 0; author < table.row_count; ++author)
    if (!is_ranked[author]) authors.push_back(author);
  table.visit_row = [authors, visit_author = std::move(table.visit_row)](Index row, const RowConsumer& consume) {
    visit_author(authors[row], consume);
  };
  return table;
}

ExportTable create_comment_table(const Snapshot& snapshot, Index period) {
  using enum GraphAttribute::Type;
  const auto ranking = snapshot.analysis->get_ranking(period);
  const Index row_count = snapshot.analysis->discussion->size();
  auto visit_row = [&snapshot, scores = ScoreLookup(ranking, ranking->comments, row_count)](
                       Index comment, const RowConsumer& consume) {
    const Presenter& presenter = snapshot.presenter;
    const Analysis& analysis = *snapshot.analysis;
    const Discussion& discussion = *analysis.discussion;
    const Index parent = discussion.parent[comment], author = discussion.author[comment];
    const ScoreEntry& entry = scores.get_entry(comment);
    consume(std::to_array<Cell>({presenter.get_comment_id(comment),
                                 parent == no_index ? "" : presenter.get_comment_id(parent),
                                 presenter.get_thread_key(discussion.thread[comment]),
                                 author == no_index ? "" : presenter.get_author_key(author),
                                 get_comment_author_name(snapshot, comment),
                                 Timestamp{discussion.time[comment]},
                                 presenter.get_comment_text(comment),
                                 double{discussion.get_likes(comment)},
                                 discussion.label.empty() ? "" : presenter.pseudonymize_text(discussion.label[comment]),
                                 get_period_number(analysis, comment),
                                 get_enum_name((*analysis.sentiment)[comment]),
                                 parent == no_index ? "" : get_enum_name(analysis.get_parent_agreement(comment)),
                                 scores.get_rank(comment),
                                 entry.score,
                                 entry.support,
                                 entry.opposition,
                                 static_cast<double>(entry.responder_count()),
                                 static_cast<double>(entry.persuaded_count),
                                 entry.missing_reply_count,
                                 double{analysis.get_opinion_weight(comment)}}));
  };
  // Gephi reserves the column names `id` and `label`.
  return {{{"comment_id", text},
           {"parent_id", text},
           {"thread", text},
           {"author_id", text},
           {"author", text},
           {"time", text},
           {"text", text},
           {"likes", real},
           {"category", text},
           {"period", integer},
           {"tone", text},
           {"agreement", text},
           {"rank", integer},
           {"score", real},
           {"support", real},
           {"opposition", real},
           {"responders", integer},
           {"persuaded", integer},
           {"missing_replies", integer},
           {"opinion_weight", real}},
          row_count,
          std::move(visit_row)};
}

ExportTable create_link_table(const Snapshot& snapshot) {
  using enum GraphAttribute::Type;
  const Analysis& analysis = *snapshot.analysis;
  std::vector<Index> link_indexes;
  for (Index index = 0; index < analysis.links->items.size(); ++index)
    if (is_ranked_link(analysis, analysis.links->items[index])) link_indexes.push_back(index);
  const auto row_count = static_cast<Index>(link_indexes.size());
  auto visit_row = [&snapshot, &analysis, link_indexes = std::move(link_indexes)](Index row,
                                                                                  const RowConsumer& consume) {
    const Presenter& presenter = snapshot.presenter;
    const Discussion& discussion = *analysis.discussion;
    const Link& link = analysis.links->items[link_indexes[row]];
    consume(std::to_array<Cell>({presenter.get_thread_key(discussion.thread[link.from]),
                                 presenter.get_comment_id(link.from), presenter.get_comment_id(link.to),
                                 get_comment_author_name(snapshot, link.from),
                                 get_comment_author_name(snapshot, link.to), Timestamp{discussion.time[link.from]},
                                 get_period_number(analysis, link.from), get_enum_name(link.kind),
                                 double{link.similarity}, get_enum_name((*analysis.agreement)[link_indexes[row]]),
                                 analysis.is_concession(link_indexes[row]) ? 1.0 : 0.0}));
  };
  return {{{"thread", text},
           {"from_id", text},
           {"to_id", text},
           {"from_author", text},
           {"to_author", text},
           {"time", text},
           {"period", integer},
           {"kind", text},
           {"similarity", real},
           {"agreement", text},
           {"concedes", integer}},
          row_count,
          std::move(visit_row)};
}

}  // namespace bellwether
