#include "ml/lbfgs.hpp"

#include <cassert>
#include <cmath>
#include <numeric>
#include <utility>

namespace bellwether {
namespace {

constexpr std::size_t max_history_size = 6;
constexpr int max_backtrack_count = 30;
/// The fraction of the predicted decrease that a step must achieve (the Armijo condition).
constexpr double armijo_constant = 1e-4;
constexpr double min_squared_gradient_norm = 1e-20, min_curvature = 1e-20;

double compute_dot_product(const std::vector<double>& a, const std::vector<double>& b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

void add_scaled_vector(std::vector<double>& target, double factor, const std::vector<double>& source) {
  for (std::size_t i = 0; i < target.size(); ++i) target[i] += factor * source[i];
}

}  // namespace

LbfgsOptimizer::LbfgsOptimizer(std::vector<double> initial_point, LbfgsOptions options)
    : options_(options), trial_point_(std::move(initial_point)) {}

void LbfgsOptimizer::submit_evaluation(double value, std::vector<double> gradient) {
  assert(!is_done() && gradient.size() == trial_point_.size());
  if (phase_ == Phase::initial_evaluation) {
    current_ = {std::move(trial_point_), std::move(gradient), value};
    start_iteration();
    return;
  }
  const double step_length = std::ldexp(1.0, -backtrack_count_);
  if (value <= current_.value - armijo_constant * step_length * directional_derivative_)
    accept_iterate({std::move(trial_point_), std::move(gradient), value});
  else if (++backtrack_count_ == max_backtrack_count)
    phase_ = Phase::done;
  else
    set_trial_point();
}

/// Starts a line search from `current_`, unless a stopping criterion holds. A NaN gradient also stops the search.
void LbfgsOptimizer::start_iteration() {
  const bool should_continue = iteration_count_ < options_.max_iterations &&
                               compute_dot_product(current_.gradient, current_.gradient) > min_squared_gradient_norm;
  phase_ = should_continue ? Phase::line_search : Phase::done;
  if (!should_continue) return;
  ascent_direction_ = apply_inverse_hessian(current_.gradient);
  directional_derivative_ = compute_dot_product(ascent_direction_, current_.gradient);
  backtrack_count_ = 0;
  set_trial_point();
}

void LbfgsOptimizer::set_trial_point() {
  trial_point_ = current_.point;
  add_scaled_vector(trial_point_, -std::ldexp(1.0, -backtrack_count_), ascent_direction_);
}

void LbfgsOptimizer::accept_iterate(Iterate next) {
  // Without history the step is not scaled by curvature, so a small decrease does not indicate convergence.
  const bool has_converged =
      !history_.empty() && current_.value - next.value <= options_.tolerance * std::abs(current_.value);
  update_history(next);
  current_ = std::move(next);
  ++iteration_count_;
  if (has_converged)
    phase_ = Phase::done;
  else
    start_iteration();
}

void LbfgsOptimizer::update_history(const Iterate& next) {
  CorrectionPair pair{next.point, next.gradient};
  add_scaled_vector(pair.point_change, -1, current_.point);
  add_scaled_vector(pair.gradient_change, -1, current_.gradient);
  pair.curvature = compute_dot_product(pair.point_change, pair.gradient_change);
  // Non-positive curvature means that the function is not convex here, which invalidates the earlier pairs too.
  if (pair.curvature <= min_curvature) return history_.clear();
  if (history_.size() == max_history_size) history_.erase(history_.begin());
  history_.push_back(std::move(pair));
}

/// Multiplies `gradient` by the inverse Hessian approximation that `history_` defines (the two-loop recursion).
std::vector<double> LbfgsOptimizer::apply_inverse_hessian(std::vector<double> gradient) const {
  std::vector<double> alphas(history_.size());
  for (std::size_t i = history_.size(); i-- > 0;) {
    alphas[i] = compute_dot_product(history_[i].point_change, gradient) / history_[i].curvature;
    add_scaled_vector(gradient, -alphas[i], history_[i].gradient_change);
  }
  const double scale = history_.empty()
                           ? 1 / std::sqrt(compute_dot_product(gradient, gradient))
                           : history_.back().curvature /
                                 compute_dot_product(history_.back().gradient_change, history_.back().gradient_change);
  for (double& component : gradient) component *= scale;
  for (std::size_t i = 0; i < history_.size(); ++i) {
    const double beta = compute_dot_product(history_[i].gradient_change, gradient) / history_[i].curvature;
    add_scaled_vector(gradient, alphas[i] - beta, history_[i].point_change);
  }
  return gradient;
}

Task<std::vector<double>> minimize_lbfgs(Objective objective, std::vector<double> initial_point, LbfgsOptions options) {
  LbfgsOptimizer optimizer(std::move(initial_point), options);
  while (!optimizer.is_done()) {
    std::vector<double> gradient(optimizer.point().size());
    const double value = objective(optimizer.point(), gradient);
    optimizer.submit_evaluation(value, std::move(gradient));
    co_await Progress{};
  }
  co_return optimizer.point();
}

}  // namespace bellwether
