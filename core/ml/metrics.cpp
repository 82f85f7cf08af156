#include "ml/metrics.hpp"

#include <numeric>

#include "support/safe_divide.hpp"

namespace bellwether {

ConfusionMatrix::ConfusionMatrix(Index class_count, std::span<const Index> actual, std::span<const Index> predicted)
    : ConfusionMatrix(class_count) {
  for (std::size_t i = 0; i < actual.size(); ++i) add(actual[i], predicted[i]);
}

Index ConfusionMatrix::total_count() const { return std::reduce(counts_.begin(), counts_.end()); }

Index ConfusionMatrix::actual_count(Index label) const {
  Index sum = 0;
  for (Index predicted = 0; predicted < class_count_; ++predicted) sum += count(label, predicted);
  return sum;
}

Index ConfusionMatrix::predicted_count(Index label) const {
  Index sum = 0;
  for (Index actual = 0; actual < class_count_; ++actual) sum += count(actual, label);
  return sum;
}

double ConfusionMatrix::accuracy() const {
  Index correct_count = 0;
  for (Index label = 0; label < class_count_; ++label) correct_count += count(label, label);
  return safe_divide(correct_count, total_count());
}

double ConfusionMatrix::recall(Index label) const { return safe_divide(count(label, label), actual_count(label)); }

double ConfusionMatrix::f1(Index label) const {
  return safe_divide(2.0 * count(label, label), actual_count(label) + predicted_count(label));
}

double ConfusionMatrix::compute_macro_average(double (ConfusionMatrix::*metric)(Index) const) const {
  double sum = 0, nonempty_class_count = 0;
  for (Index label = 0; label < class_count_; ++label) {
    sum += (this->*metric)(label);
    nonempty_class_count += actual_count(label) > 0;
  }
  return safe_divide(sum, nonempty_class_count);
}

}  // namespace bellwether
