#include "api/serializers/metrics.hpp"

namespace bellwether {

Json serialize_confusion_matrix(const ConfusionMatrix& matrix) {
  Json rows;
  for (Index actual = 0; actual < matrix.class_count(); ++actual)
    for (Index predicted = 0; predicted < matrix.class_count(); ++predicted)
      rows[actual][predicted] = matrix.count(actual, predicted);
  return rows;
}

}  // namespace bellwether
