#pragma once

#include <functional>
#include <span>
#include <vector>

#include "support/task.hpp"

namespace bellwether {

struct LbfgsOptions {
  int max_iterations = 100;
  double tolerance = 1e-6;  ///< The search stops once an iteration's relative decrease in value is at most this.
};

/// Finds a local minimum of a smooth function by L-BFGS (Nocedal 1980) with a backtracking Armijo line search.
///
/// The interface is ask/tell, so the caller decides where and when the function is evaluated: until `is_done()`,
/// evaluate it at `point()` and pass the result to `submit_evaluation`. The value never increases between iterates. The
/// search also stops if the gradient vanishes, or if a line search rejects 30 step lengths.
///
/// Time complexity: O(dimension) and usually one evaluation per iteration.
class LbfgsOptimizer {
 public:
  explicit LbfgsOptimizer(std::vector<double> initial_point, LbfgsOptions options = {});

  bool is_done() const { return phase_ == Phase::done; }
  /// Returns the point to evaluate next, or the solution once `is_done()`.
  const std::vector<double>& point() const { return is_done() ? current_.point : trial_point_; }

  /// Advances the search, given the function's `value` and `gradient` at `point()`. Requires `!is_done()`.
  void submit_evaluation(double value, std::vector<double> gradient);

 private:
  enum class Phase { initial_evaluation, line_search, done };

  struct Iterate {
    std::vector<double> point, gradient;
    double value = 0;
  };

  /// The differences s and y between consecutive iterates, and s · y.
  struct CorrectionPair {
    std::vector<double> point_change, gradient_change;
    double curvature = 0;
  };

  void start_iteration();
  void set_trial_point();
  void accept_iterate(Iterate next);
  void update_history(const Iterate& next);
  std::vector<double> apply_inverse_hessian(std::vector<double> gradient) const;

  LbfgsOptions options_;
  Phase phase_ = Phase::initial_evaluation;
  int iteration_count_ = 0;
  Iterate current_;
  std::vector<CorrectionPair> history_;  ///< Oldest first.

  // Line search state: `trial_point_ = current_.point − 2^−backtrack_count_ · ascent_direction_`.
  std::vector<double> trial_point_, ascent_direction_;
  double directional_derivative_ = 0;
  int backtrack_count_ = 0;
};

/// Returns a smooth function's value at `point`, and adds its gradient to `gradient`, which is initially zero.
using Objective = std::function<double(std::span<const double> point, std::span<double> gradient)>;

/// Runs an `LbfgsOptimizer` on `objective` and returns the solution. The task suspends after each evaluation.
Task<std::vector<double>> minimize_lbfgs(Objective objective, std::vector<double> initial_point,
                                         LbfgsOptions options = {});

}  // namespace bellwether
