#include "stance/refined_model.hpp"

#include "ml/lbfgs.hpp"
#include "stance/text_evidence.hpp"

namespace bellwether {
namespace {

constexpr int refinement_round_count = 4, initial_pass_count = 5, refinement_pass_count = 3;
constexpr BeliefPropagationOptions pass_options{.max_sweeps = 3, .damping = 0.4, .tolerance = 1e-3};
/// The L2 penalty on the distance of the couplings from their prior.
constexpr double coupling_l2_penalty = 20;
/// The log likelihood by which another prior must exceed the default prior.
constexpr double default_prior_margin = 3;
/// The assumed P(label is correct) − P(label is wrong).
constexpr double label_reliability = 0.9;

/// The degree correction of a block model (Decelle et al. 2011). Most neighbors belong to the larger group whatever an
/// author's stance, so edges count only beyond the mean polarity m.
struct DegreeCorrection {
  std::vector<double> positive_degree, negative_degree;  ///< By author: the summed magnitudes of tanh(strength).
  double max_imbalance;

  double get_potential(Index author, double mean_polarity) const {
    return negative_degree[author] * std::clamp(mean_polarity, -max_imbalance, max_imbalance) -
           positive_degree[author] * mean_polarity;
  }

  /// Solves m = Σ degree · tanh(evidence + potential(m)) / Σ degree by bisection.
  double solve_mean_polarity(const StanceEstimates& estimates) const {
    double low = -1, high = 1;
    for (int iteration = 0; iteration < 12; ++iteration) {
      const double mean_polarity = (low + high) / 2;
      double residual = 0;
      for (Index author = 0; author < positive_degree.size(); ++author) {
        const double degree = positive_degree[author] + (max_imbalance > 0 ? negative_degree[author] : 0);
        if (degree == 0) continue;
        const double polarity = estimates.labels[author] == no_index
                                    ? std::tanh(estimates.evidence[author] + get_potential(author, mean_polarity))
                                    : estimates.get_polarity(author);
        residual += degree * (polarity - mean_polarity);
      }
      (residual > 0 ? low : high) = mean_polarity;
    }
    return (low + high) / 2;
  }
};

class RefinedModel {
 public:
  RefinedModel(StanceInputs inputs, std::vector<Index> labels, const ContactKindArray<double>& prior,
               double max_imbalance)
      : inputs_(inputs), prior_(prior), max_imbalance_(max_imbalance), field_(create_stance_field(inputs, labels)) {
    estimates.labels = std::move(labels);
    estimates.text_evidence.resize(inputs.author_count());
    estimates.couplings = prior;
  }

  /// Runs `pass_count` passes of belief propagation. Returns the log likelihood of the labels under the evidence.
  Task<double> propagate_evidence(int pass_count) {
    const std::vector<double> zeros(inputs_.author_count());
    DegreeCorrection correction{zeros, zeros, max_imbalance_};
    for (Index edge = 0; edge < inputs_.contacts.size(); ++edge) {
      const double strength = compute_contact_strength(inputs_.contacts[edge], estimates.couplings);
      std::ranges::copy(std::array{strength, -strength, -strength, strength}, field_.edge_potential(edge).begin());
      for (const Index author : inputs_.contacts[edge].authors)
        (strength > 0 ? correction.positive_degree : correction.negative_degree)[author] +=
            std::tanh(std::abs(strength));
    }
    for (int i = 0; i < pass_count; ++i) {
      for (Index author = 0; author < inputs_.author_count(); ++author) {
        const double potential = estimates.text_evidence[author] + correction.get_potential(author, mean_polarity_);
        std::ranges::copy(std::array{potential, -potential}, field_.node_potential(author).begin());
      }
      beliefs_ = co_await propagate_beliefs(field_, pass_options, &beliefs_);
      accumulate_evidence(inputs_, beliefs_, estimates);
      mean_polarity_ = correction.solve_mean_polarity(estimates);
    }
    double log_likelihood = 0;
    for (Index author = 0; author < inputs_.author_count(); ++author) {
      estimates.evidence[author] += correction.get_potential(author, mean_polarity_);
      if (estimates.labels[author] != no_index)
        log_likelihood +=
            std::log1p(label_reliability * estimates.get_polarity(author) * std::tanh(estimates.evidence[author]));
    }
    co_return log_likelihood;
  }

  /// Retrains the text models and refits the couplings. The result is always true, since `Task` needs a value.
  Task<bool> update_parameters() {
    const FeatureMatrix neighbor_polarities = sum_neighbor_polarities();
    estimates.training_polarities.resize(inputs_.author_count());
    for (Index author = 0; author < inputs_.author_count(); ++author)
      estimates.training_polarities[author] =
          estimates.labels[author] != no_index
              ? estimates.get_polarity(author)
              : std::tanh(estimates.evidence[author] - estimates.text_evidence[author]);
    estimates.text_evidence = co_await compute_text_evidence(inputs_.phrases, estimates.training_polarities);

    const auto loss = [&](std::span<const double> point, std::span<double> gradient) {
      return compute_coupling_loss(neighbor_polarities, point, gradient);
    };
    const std::vector<double> fitted = co_await minimize_lbfgs(
        loss, {estimates.couplings.begin(), estimates.couplings.end()}, {.max_iterations = 15, .tolerance = 1e-4});
    std::ranges::copy(fitted, estimates.couplings.begin());
    co_return true;
  }

  StanceEstimates estimates;

 private:
  /// Returns, by author and contact kind, the centered sum of the neighbors' cavity polarities: each excludes the
  /// message from that author.
  FeatureMatrix sum_neighbor_polarities() const {
    FeatureMatrix neighbor_polarities(inputs_.author_count(), contact_kind_count), weights = neighbor_polarities;
    ContactKindArray<double> sums{}, totals{};
    for (Index endpoint = 0; endpoint < estimates.contact_evidence.size(); ++endpoint) {
      const Contact& contact = inputs_.contacts[endpoint / 2];
      const Index sender = contact.authors[endpoint % 2], recipient = contact.authors[1 - endpoint % 2];
      const double polarity = estimates.labels[sender] != no_index
                                  ? estimates.get_polarity(sender)
                                  : std::tanh(estimates.evidence[sender] - estimates.contact_evidence[endpoint]);
      for (Index kind = 0; kind < contact_kind_count; ++kind) {
        const auto weight = static_cast<float>(contact.get_weight(kind));
        neighbor_polarities[recipient][kind] += static_cast<float>(weight * polarity),
            weights[recipient][kind] += weight;
        sums[kind] += weight * polarity, totals[kind] += weight;
      }
    }
    for (Index author = 0; author < neighbor_polarities.row_count(); ++author)
      for (Index kind = 0; kind < contact_kind_count; ++kind)
        if (totals[kind] > 0)
          neighbor_polarities[author][kind] -= static_cast<float>(weights[author][kind] * sums[kind] / totals[kind]);
    return neighbor_polarities;
  }

  /// Returns −Σ log P(label | contacts) plus the L2 penalty, and adds its gradient to `gradient`. Text evidence is not
  /// a target: authors who interact share topics, so every contact would appear to join allies.
  double compute_coupling_loss(const FeatureMatrix& neighbor_polarities, std::span<const double> point,
                               std::span<double> gradient) const {
    double loss = 0;
    for (Index author = 0; author < neighbor_polarities.row_count(); ++author) {
      if (estimates.labels[author] == no_index) continue;
      const double target = label_reliability * estimates.get_polarity(author);
      const double polarity =
          std::tanh(std::inner_product(point.begin(), point.end(), neighbor_polarities[author].begin(), 0.0));
      loss -= std::log1p(polarity * target);
      const double derivative = target * (1 - polarity * polarity) / (1 + polarity * target);
      for (Index kind = 0; kind < contact_kind_count; ++kind)
        gradient[kind] -= derivative * neighbor_polarities[author][kind];
    }
    for (Index kind = 0; kind < contact_kind_count; ++kind) {
      loss += coupling_l2_penalty * std::pow(point[kind] - prior_[kind], 2);
      gradient[kind] += 2 * coupling_l2_penalty * (point[kind] - prior_[kind]);
    }
    return loss;
  }

  StanceInputs inputs_;
  ContactKindArray<double> prior_;
  double max_imbalance_;
  MarkovRandomField field_;
  Beliefs beliefs_;
  double mean_polarity_ = 0;
};

}  // namespace

double compute_contact_strength(const Contact& contact, const ContactKindArray<double>& couplings) {
  double strength = 0;
  for (Index kind = 0; kind < contact_kind_count; ++kind) strength += couplings[kind] * contact.get_weight(kind);
  return strength;
}

Task<StanceEstimates> infer_with_refined_model(StanceInputs inputs, std::vector<Index> labels, double max_imbalance) {
  std::unique_ptr<RefinedModel> best;
  double best_log_likelihood = 0;
  for (const ContactKindArray<double>& prior : prior_couplings) {
    auto candidate = std::make_unique<RefinedModel>(inputs, labels, prior, max_imbalance);
    const double log_likelihood =
        co_await candidate->propagate_evidence(initial_pass_count) + (best ? 0 : default_prior_margin);
    if (!best || log_likelihood > best_log_likelihood)
      best = std::move(candidate), best_log_likelihood = log_likelihood;
  }
  for (int round = 0; round < refinement_round_count; ++round) {
    co_await Progress{"stance", 0.6 + 0.4 * round / refinement_round_count};
    co_await best->update_parameters();
    co_await best->propagate_evidence(refinement_pass_count);
  }
  co_return std::move(best->estimates);
}

}  // namespace bellwether
