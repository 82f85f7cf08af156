#include "ml/kernel_svm.hpp"

// This is the only file that includes dlib, which is slow to compile. Only dlib's headers are used, so the macro
// disables its link-time check against the compiled library.
#define DLIB_TEST_FOR_ODR_VIOLATIONS_H_
#include <dlib/svm/svm_c_trainer.h>
#include <dlib/svm/svm_one_class_trainer.h>

namespace bellwether {
namespace {

using SvmSample = dlib::matrix<float, 0, 1>;
using RbfKernel = dlib::radial_basis_kernel<SvmSample>;

SvmSample to_svm_sample(std::span<const float> row) { return dlib::mat(row.data(), static_cast<long>(row.size())); }

struct KernelSvmModel : Classifier {
  dlib::decision_function<RbfKernel> decision_function;

  void predict(std::span<const float> row, std::span<float> scores) const override {
    scores[1] = decision_function(to_svm_sample(row));
    scores[0] = -scores[1];
  }
};

Task<std::unique_ptr<Classifier>> train_kernel_svm(const FeatureMatrix& features, const Labels& labels,
                                                   bool is_one_class) {
  std::vector<SvmSample> samples;
  std::vector<float> signs;
  for (Index row = 0; row < features.row_count(); ++row) {
    if (is_one_class && labels.values[row] == 0) continue;
    samples.push_back(to_svm_sample(features[row]));
    signs.push_back(labels.values[row] == 1 ? 1 : -1);
  }
  const RbfKernel kernel(1.0F / static_cast<float>(features.column_count));
  auto model = std::make_unique<KernelSvmModel>();
  if (is_one_class) {
    model->decision_function = dlib::svm_one_class_trainer<RbfKernel>(kernel, 0.5F).train(samples);
  } else {
    const std::vector<double> class_weights = labels.compute_balanced_weights();
    dlib::svm_c_trainer<RbfKernel> trainer(kernel, 1);
    trainer.set_c_class1(static_cast<float>(class_weights[1]));
    trainer.set_c_class2(static_cast<float>(class_weights[0]));
    model->decision_function = trainer.train(samples, signs);
  }
  co_await Progress{};
  co_return model;
}

}  // namespace

Trainer make_two_class_svm_trainer() {
  return [](const FeatureMatrix& features, const Labels& labels) { return train_kernel_svm(features, labels, false); };
}

Trainer make_one_class_svm_trainer() {
  return [](const FeatureMatrix& features, const Labels& labels) { return train_kernel_svm(features, labels, true); };
}

}  // namespace bellwether
