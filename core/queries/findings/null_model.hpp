#pragma once

#include <array>
#include <span>
#include <vector>

#include "pipeline/analysis.hpp"
#include "queries/findings/data_coverage.hpp"
#include "support/jagged_array.hpp"

namespace bellwether {

/// One author's responses in a period, against those that chance gives.
struct NullModelTest {
  double observed_count = 0, expected_count = 0;
  double p_value = 1;  ///< One-sided, and adjusted for the choice of the author among all.

  bool is_significant() const { return p_value <= 0.05; }
};

/// Returns `P(X >= min_successes)` for X ~ Binomial(`trial_count`, `probability`). Requires integer counts with
/// `trial_count · probability < min_successes <= trial_count`, and a `probability` in (0, 1).
double compute_binomial_tail(double min_successes, double trial_count, double probability);

/// A null model that keeps every comment's author, thread and time, and redraws the target of each direct response.
///
/// The new target is uniform over the thread's comments of about the same age as the real one: 1 to 16 comments back,
/// 17 to 64, 65 to 256, and so on. In a thread with eight or more top-level comments it is also on the same level (top
/// or not), since many platforms attach replies only to those. Replies that the file counts but does not hold are
/// uniform over the period's top-level comments in their thread. If the file has neither replies nor counts, likes
/// stand in for them, `√likes − 1` per comment.
///
/// An author's count is then a sum of independent Bernoulli trials. Its upper tail is at most that of the binomial with
/// the same mean (Hoeffding 1956), so no simulation is needed. The weighted Bonferroni adjustment divides it by the
/// author's expected share of all responses, which bounds the chance that any author passes.
class ReplyNullModel {
 public:
  /// `analysis` must outlive the model. Cost: O(comments).
  explicit ReplyNullModel(const Analysis& analysis);

  /// Tests each of `authors`, which must be distinct. Cost: O((contributions + k) log k) for their k comments.
  std::vector<NullModelTest> test_authors(Index period, std::span<const Index> authors) const;

  const DataCoverage& get_coverage() const { return coverage_; }
  /// Returns whether likes stand in for replies.
  bool uses_likes() const { return uses_likes_; }

 private:
  struct Trials;

  void add_response_trials(Index period, std::span<const Index> authors, Trials& trials) const;
  void add_counted_trials(Index period, Trials& trials) const;
  /// Returns the level of `comment`: 0 for top-level, or for any comment in a thread that is not stratified; else 1.
  Index get_level(Index comment) const;

  const Analysis& analysis_;
  DataCoverage coverage_;
  std::vector<bool> is_candidate_;   ///< By comment: it can receive points.
  std::vector<bool> is_stratified_;  ///< By thread.
  /// Candidates are numbered by thread, level and time. By `2 · thread + level`: the first such position.
  std::vector<Index> stratum_offsets_;
  /// By comment and level: the position after the earlier candidates of that level in its thread.
  std::vector<std::array<Index, 2>> positions_;
  JaggedArray<Index> comments_by_author_;
  std::vector<float> counted_responses_;  ///< By comment; NaN if it is not a possible target. Empty if there are none.
  bool uses_likes_ = false;
};

}  // namespace bellwether
