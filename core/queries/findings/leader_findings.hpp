#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "queries/findings/null_model.hpp"

namespace bellwether {

/// How distinct the top of a ranking is. The enumerator names are public.
enum class LeaderClarity : std::uint8_t {
  apart,    ///< The top author stands apart, and resampling keeps them first.
  close,    ///< No one at the top stands apart.
  tie,      ///< The lead is shared: someone at the top stands apart, but the order is uncertain.
  too_few,  ///< There are too few responders to identify a leader.
};

/// Who led one period, with the evidence.
struct LeaderFinding {
  LeaderClarity clarity = LeaderClarity::too_few;
  /// One author under `apart`; those who share the lead under `tie`, in rank order; else empty.
  std::vector<Index> leaders;
  /// The authors who stand apart: DBSCAN separates them and they beat the null model. Empty without a leader.
  std::vector<Index> outliers;
  /// The test of the first of `leaders` who stands apart, or else of the top author. Empty under `too_few`.
  std::optional<NullModelTest> test;
  Index tested_author = no_index;
};

/// Computes each period's finding on first use.
class LeaderFindings {
 public:
  /// `analysis` must outlive this object.
  explicit LeaderFindings(const Analysis& analysis);

  /// The lead is shared with each author who overtakes the first in over 5% of resamples, or has 90% of their score.
  /// `no_index` selects the whole scope. The reference stays valid for the lifetime of this object.
  const LeaderFinding& get_finding(Index period);

  const Analysis& get_analysis() const { return analysis_; }
  const ReplyNullModel& get_null_model() const { return null_model_; }

 private:
  const Analysis& analysis_;
  ReplyNullModel null_model_;
  std::vector<std::optional<LeaderFinding>> findings_;  ///< By period, then the whole scope.
};

}  // namespace bellwether
