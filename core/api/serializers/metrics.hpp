#pragma once

#include "api/json.hpp"
#include "ml/metrics.hpp"

namespace bellwether {

/// Returns one row per actual class, with one column per predicted class.
Json serialize_confusion_matrix(const ConfusionMatrix& matrix);

}  // namespace bellwether
