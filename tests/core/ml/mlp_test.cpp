#include "ml/mlp.hpp"

#include "ml/gradient_check.hpp"

namespace bellwether {
namespace {

TEST(Mlp, GradientMatchesFiniteDifferences) {
  Random random(3);
  for (const Index class_count : {2, 3}) {
    FeatureMatrix dense(15, 4);
    Labels labels{{}, class_count};
    for (float& value : dense.values) value = random.bernoulli(0.3) ? 0 : random.normal();
    for (Index row = 0; row < dense.row_count(); ++row) labels.values.push_back(random.uniform_int(class_count));
    const SparseMatrix sparse = to_sparse(dense);
    expect_correct_gradient(make_mlp_loss(sparse, labels, {.hidden_unit_count = 5, .l2_penalty = 0.7}),
                            5 * 5 + 6 * class_count, random);
  }
}

TEST(Mlp, LearnsXor) {
  FeatureMatrix dense(4, 2);
  dense.values = {-1, -1, -1, 1, 1, -1, 1, 1};
  const Labels labels{{0, 1, 1, 0}};
  const Mlp network = fit_mlp(to_sparse(dense), labels, {.l2_penalty = 0.01}).finish();
  EXPECT_EQ(argmax_rows(predict_rows(network, dense, 2).finish()), labels.values);
}

TEST(Mlp, FoldsAStandardizerIntoALayer) {
  Mlp network;
  network.layers = {{FeatureMatrix(2, 1), {0.5}}};
  network.layers[0].weights.values = {2, -1};
  network.layers[0].fold_standardizer({{10, 1}, {0.5, 4}});
  // (14 − 10) · 0.5 · 2 − (2 − 1) · 4 + 0.5
  EXPECT_FLOAT_EQ(network.compute_logits(std::vector<float>{14, 2})[0], 0.5);
}

}  // namespace
}  // namespace bellwether
