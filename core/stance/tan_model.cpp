#include "stance/tan_model.hpp"

#include "stance/phrase_model.hpp"
#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr double unlabeled_weight = 0.125, relation_weight = 0.6;
constexpr int proposal_count = 20'000, proposals_per_step = 500;
constexpr double step_size = 0.002, sample_rank_margin = 1;

/// A 2 × 2 table over stances for each contact kind (λ), followed by one for posts (μ).
using TanParameters = std::array<double, 4 * (contact_kind_count + 1)>;
constexpr Index post_table = contact_kind_count;
Index get_parameter_index(Index table, Index stance, Index other_stance) {
  return 4 * table + 2 * stance + other_stance;
}

class TanModel {
 public:
  TanModel(StanceInputs inputs, std::span<const Index> labels, std::span<const float> post_scores)
      : inputs_(inputs),
        labels_(labels),
        endpoints_by_author_(group_endpoints_by_author(inputs.contacts, inputs.author_count())),
        post_shares_(inputs.author_count()),
        neighbor_counts_(inputs.author_count()) {
    for (Index author = 0; author < inputs.author_count(); ++author) {
      const std::span<const Index> comments = inputs.phrases.comments_by_author[author];
      for (const Index comment : comments)
        if (post_scores[comment] != 0) post_shares_[author][post_scores[comment] < 0] += 1.0 / comments.size();
    }
    for (Index endpoint = 0; endpoint < 2 * inputs.contacts.size(); ++endpoint)
      for_each_sent_kind(endpoint, [&](Index sender, Index, Index kind) { ++neighbor_counts_[sender][kind]; });
  }

  /// Returns the mean vote of the author's posts, from 1 (all for) to -1 (all against).
  double get_vote(Index author) const {
    const double difference = post_shares_[author][0] - post_shares_[author][1];
    return std::abs(difference) < 1e-9 ? 0 : difference;
  }

  TanParameters estimate_from_counts() const {
    TanParameters counts{}, result;
    for (Index author = 0; author < inputs_.author_count(); ++author)
      if (labels_[author] != no_index)
        for (const Index label : {0, 1})
          counts[get_parameter_index(post_table, labels_[author], label)] += post_shares_[author][label];
    for (Index endpoint = 0; endpoint < 2 * inputs_.contacts.size(); ++endpoint)
      for_each_sent_kind(endpoint, [&](Index sender, Index recipient, Index kind) {
        if (labels_[sender] != no_index && labels_[recipient] != no_index)
          ++counts[get_parameter_index(kind, labels_[sender], labels_[recipient])];
      });
    for (Index table = 0; table <= post_table; ++table) {
      const auto get_smoothed_count = [&](Index stance, Index other_stance) {
        return counts[get_parameter_index(table, stance, other_stance)] + 1;
      };
      const double total =
          get_smoothed_count(0, 0) + get_smoothed_count(0, 1) + get_smoothed_count(1, 0) + get_smoothed_count(1, 1);
      for (const Index a : {0, 1})
        for (const Index b : {0, 1})
          result[get_parameter_index(table, a, b)] =
              std::log(get_smoothed_count(a, b) * total / (get_smoothed_count(a, 0) + get_smoothed_count(a, 1)) /
                       (get_smoothed_count(0, b) + get_smoothed_count(1, b)));
    }
    return result;
  }

  /// Returns the mean of the parameters over all proposals, which has a lower variance than the final value.
  Task<TanParameters> run_sample_rank(TanParameters parameters) const {
    std::vector<Index> stances, labeled_authors;
    for (Index author = 0; author < inputs_.author_count(); ++author) {
      stances.push_back(get_vote(author) < 0);
      if (labels_[author] != no_index) labeled_authors.push_back(author);
    }
    Random random(1);
    TanParameters mean{};
    for (int proposal = 0; proposal < proposal_count; ++proposal) {
      const Index author = proposal % 2 ? labeled_authors[random.uniform_int(labeled_authors.size())]
                                        : random.uniform_int(stances.size());
      const TanParameters delta = compute_flip_delta(author, stances);
      const double gain = std::inner_product(delta.begin(), delta.end(), parameters.begin(), 0.0);
      const int label_preference = labels_[author] == no_index ? 0 : labels_[author] == stances[author] ? -1 : 1;
      for (Index i = 0; i < mean.size(); ++i) {
        // A parameter and its counterpart with both stances flipped are updated together, to avoid a bias towards one
        // stance.
        if (label_preference * gain < sample_rank_margin)
          parameters[i] += step_size * label_preference * (delta[i] + delta[i ^ 3]);
        mean[i] += parameters[i] / proposal_count;
      }
      if (label_preference > 0 || (label_preference == 0 && random.bernoulli(std::exp(gain)))) stances[author] ^= 1;
      if (proposal % proposals_per_step == 0) co_await Progress{};
    }
    co_return mean;
  }

  MarkovRandomField build_field(const TanParameters& parameters) const {
    MarkovRandomField field = create_stance_field(inputs_, labels_);
    for (Index author = 0; author < inputs_.author_count(); ++author)
      for (const Index stance : {0, 1})
        for (const Index label : {0, 1})
          field.node_potential(author)[stance] +=
              get_post_feature(author, label) * parameters[get_parameter_index(post_table, stance, label)];
    for (Index endpoint = 0; endpoint < 2 * inputs_.contacts.size(); ++endpoint)
      for_each_sent_kind(endpoint, [&](Index sender, Index, Index kind) {
        for (const Index a : {0, 1})
          for (const Index b : {0, 1})
            field.edge_potential(endpoint / 2)[endpoint % 2 ? 2 * b + a : 2 * a + b] +=
                get_link_feature(sender, kind) * parameters[get_parameter_index(kind, a, b)];
      });
    return field;
  }

 private:
  /// Calls `visit(sender, recipient, kind)` for each kind of interaction that the author at `endpoint` sent.
  template <class Visit>
  void for_each_sent_kind(Index endpoint, Visit visit) const {
    const Contact& contact = inputs_.contacts[endpoint / 2];
    for (Index kind = 0; kind < contact_kind_count; ++kind)
      if (contact.sent_counts[endpoint % 2][kind] > 0)
        visit(contact.authors[endpoint % 2], contact.authors[1 - endpoint % 2], kind);
  }

  double get_post_feature(Index author, Index label) const {
    return (labels_[author] == no_index ? unlabeled_weight : 1) * post_shares_[author][label];
  }
  double get_link_feature(Index sender, Index kind) const { return relation_weight / neighbor_counts_[sender][kind]; }

  /// Returns the change in the feature vector if the stance of `author` is flipped.
  TanParameters compute_flip_delta(Index author, std::span<const Index> stances) const {
    TanParameters delta{};
    const auto get_flipped_stance = [&](Index other_author) {
      return stances[other_author] ^ (other_author == author);
    };
    for (const Index label : {0, 1}) {
      delta[get_parameter_index(post_table, stances[author], label)] -= get_post_feature(author, label);
      delta[get_parameter_index(post_table, get_flipped_stance(author), label)] += get_post_feature(author, label);
    }
    for (const Index own_endpoint : endpoints_by_author_[author])
      for (const Index endpoint : {own_endpoint, own_endpoint ^ 1})
        for_each_sent_kind(endpoint, [&](Index sender, Index recipient, Index kind) {
          delta[get_parameter_index(kind, stances[sender], stances[recipient])] -= get_link_feature(sender, kind);
          delta[get_parameter_index(kind, get_flipped_stance(sender), get_flipped_stance(recipient))] +=
              get_link_feature(sender, kind);
        });
    return delta;
  }

  StanceInputs inputs_;
  std::span<const Index> labels_;
  JaggedArray<Index> endpoints_by_author_;
  std::vector<std::array<double, 2>> post_shares_;
  std::vector<ContactKindArray<Index>> neighbor_counts_;
};

}  // namespace

Task<StanceEstimates> infer_with_tan_model(StanceInputs inputs, std::vector<Index> labels, StanceMethod method) {
  StanceEstimates estimates{std::move(labels)};
  for (const Index stance : estimates.labels)
    estimates.training_polarities.push_back(stance == no_index ? 0 : 1 - 2.0 * stance);
  PhraseModel phrase_model(inputs.phrases, estimates.training_polarities);
  const TanModel model(inputs, estimates.labels, co_await phrase_model.score_comments());
  if (method == StanceMethod::vote) {
    for (Index author = 0; author < inputs.author_count(); ++author)
      estimates.text_evidence.push_back(model.get_vote(author));
    estimates.evidence = estimates.text_evidence;
    estimates.contact_evidence.resize(2 * inputs.contacts.size());
    co_return estimates;
  }

  TanParameters parameters = model.estimate_from_counts();
  if (method == StanceMethod::sample_rank) parameters = co_await model.run_sample_rank(parameters);
  MarkovRandomField field = model.build_field(parameters);
  for (Index author = 0; author < inputs.author_count(); ++author)
    estimates.text_evidence.push_back((field.node_potential(author)[0] - field.node_potential(author)[1]) / 2);
  accumulate_evidence(inputs, co_await propagate_beliefs(field), estimates);
  for (Index kind = 0; kind < contact_kind_count; ++kind)
    for (const Index a : {0, 1})
      estimates.couplings[kind] +=
          (parameters[get_parameter_index(kind, a, a)] - parameters[get_parameter_index(kind, a, 1 - a)]) / 4;
  co_return estimates;
}

}  // namespace bellwether
