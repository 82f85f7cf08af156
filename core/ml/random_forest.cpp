#include "ml/random_forest.hpp"

#include <cmath>

#include "support/random.hpp"

namespace bellwether {
namespace {

constexpr int max_tree_depth = 24;

struct RandomForestModel : Classifier {
  /// A split node's children are `nodes[offset]`, for values at most `threshold`, and `nodes[offset + 1]`. A leaf has
  /// `column == no_index`, and its class probabilities start at `leaf_probabilities[offset]`.
  struct Node {
    Index column = no_index;
    float threshold = 0;
    Index offset = 0;
  };
  std::vector<Node> nodes;
  std::vector<Index> roots;
  std::vector<float> leaf_probabilities;

  void predict(std::span<const float> row, std::span<float> scores) const override {
    std::ranges::fill(scores, 0);
    for (Index node : roots) {
      while (nodes[node].column != no_index)
        node = nodes[node].offset + (row[nodes[node].column] > nodes[node].threshold);
      for (Index k = 0; k < scores.size(); ++k) scores[k] += leaf_probabilities[nodes[node].offset + k] / roots.size();
    }
  }
};

class TreeBuilder {
 public:
  TreeBuilder(const FeatureMatrix& features, const Labels& labels, Index min_leaf_size, RandomForestModel& forest)
      : features_(features),
        labels_(labels),
        min_leaf_size_(min_leaf_size),
        forest_(forest),
        columns_(features.column_count) {
    std::iota(columns_.begin(), columns_.end(), 0);
  }

  void add_tree() {
    std::vector<Index> rows(features_.row_count());
    for (Index& row : rows) row = random_.uniform_int(rows.size());
    forest_.roots.push_back(static_cast<Index>(forest_.nodes.size()));
    forest_.nodes.emplace_back();
    grow_subtree(forest_.roots.back(), rows, 0);
  }

 private:
  struct Split {
    Index column = no_index;
    float threshold = 0;
    double purity = 0;
  };

  /// Returns total weight × (1 − Gini impurity), which is additive over the two children of a split.
  static double compute_purity(const std::vector<double>& weights) {
    double total = 0, squared_sum = 0;
    for (const double weight : weights) total += weight, squared_sum += weight * weight;
    return total > 0 ? squared_sum / total : 0;
  }

  void find_best_split(Index column, std::span<const Index> rows, std::vector<double> right_weights, Split& best) {
    sorted_values_.clear();
    for (const Index row : rows) sorted_values_.emplace_back(features_[row][column], labels_.values[row]);
    std::ranges::sort(sorted_values_);
    std::vector<double> left_weights(right_weights.size());
    for (std::size_t left_count = 1; left_count + min_leaf_size_ <= sorted_values_.size(); ++left_count) {
      const auto [value, label] = sorted_values_[left_count - 1];
      left_weights[label] += class_weights_[label], right_weights[label] -= class_weights_[label];
      const float next_value = sorted_values_[left_count].first;
      if (left_count < min_leaf_size_ || value == next_value) continue;
      const float midpoint_value = std::midpoint(value, next_value);
      if (const double split_purity = compute_purity(left_weights) + compute_purity(right_weights);
          split_purity > best.purity)
        best = {column, midpoint_value < next_value ? midpoint_value : value, split_purity};
    }
  }

  void grow_subtree(Index node, std::span<Index> rows, int depth) {
    std::vector<double> weights(labels_.class_count);
    for (const Index row : rows) weights[labels_.values[row]] += class_weights_[labels_.values[row]];
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    Split best{.purity = compute_purity(weights) + 1e-9};
    if (depth < max_tree_depth && std::ranges::max(weights) < total) {
      random_.shuffle(columns_);
      for (Index candidate = 0; candidate < std::ceil(std::sqrt(features_.column_count)); ++candidate)
        find_best_split(columns_[candidate], rows, weights, best);
    }
    if (best.column == no_index) {
      forest_.nodes[node].offset = static_cast<Index>(forest_.leaf_probabilities.size());
      for (const double weight : weights)
        forest_.leaf_probabilities.push_back(total > 0 ? static_cast<float>(weight / total) : 0);
      return;
    }
    const auto right_count =
        std::ranges::partition(rows, [&](Index row) { return features_[row][best.column] <= best.threshold; }).size();
    const auto offset = static_cast<Index>(forest_.nodes.size());
    forest_.nodes[node] = {best.column, best.threshold, offset};
    forest_.nodes.resize(offset + 2);
    grow_subtree(offset, rows.first(rows.size() - right_count), depth + 1);
    grow_subtree(offset + 1, rows.last(right_count), depth + 1);
  }

  const FeatureMatrix& features_;
  const Labels& labels_;
  Index min_leaf_size_;
  RandomForestModel& forest_;
  std::vector<Index> columns_;
  std::vector<double> class_weights_ = labels_.compute_balanced_weights();
  std::vector<std::pair<float, Index>> sorted_values_;
  Random random_{1};
};

Task<std::unique_ptr<Classifier>> train_random_forest(const FeatureMatrix& features, const Labels& labels,
                                                      RandomForestOptions options) {
  auto forest = std::make_unique<RandomForestModel>();
  TreeBuilder builder(features, labels, options.min_leaf_size, *forest);
  for (Index tree = 0; tree < options.tree_count; ++tree) {
    builder.add_tree();
    co_await Progress{};
  }
  co_return forest;
}

}  // namespace

Trainer make_random_forest_trainer(RandomForestOptions options) {
  return [=](const FeatureMatrix& features, const Labels& labels) {
    return train_random_forest(features, labels, options);
  };
}

}  // namespace bellwether
