#include <map>
#include <set>

#include "api/router.hpp"
#include "api/serializers/discussion.hpp"
#include "api/serializers/metrics.hpp"
#include "reliability/coding_sample.hpp"
#include "reliability/item_code.hpp"
#include "reliability/reliability.hpp"

namespace bellwether {

struct DrawCodingSampleParams {
  Index comments, pairs;
  std::uint64_t seed;
};

struct GetCodingQuestionsParams {
  std::vector<std::string> codes;
};

struct ComputeReliabilityParams {
  /// By coder: pairs of an item code and a class.
  std::vector<std::vector<std::pair<std::string, Index>>> coders;
};

namespace {

Task<Json> draw_coding_items(Session& session, DrawCodingSampleParams params) {
  const auto snapshot = session.get_snapshot();
  const Analysis& analysis = *snapshot->analysis;
  const Discussion& discussion = *analysis.discussion;
  const Presenter& presenter = snapshot->presenter;
  Json items = Json::array();
  for (const CodingVariable variable : magic_enum::enum_values<CodingVariable>()) {
    const bool is_pair = variable == CodingVariable::agreement;
    for (const CodingItem item :
         draw_coding_sample(analysis, variable, is_pair ? params.pairs : params.comments, params.seed))
      items.push_back(
          {{"code", format_item_code(discussion, item)},
           {"question", get_enum_name(variable)},
           {"text", presenter.get_comment_text(item.comment)},
           {"parent", is_pair ? Json(presenter.get_comment_text(discussion.parent[item.comment])) : Json()}});
  }
  co_return items;
}

Task<Json> get_coding_questions(Session& session, GetCodingQuestionsParams params) {
  const auto snapshot = session.get_snapshot();
  Json questions = Json::array();
  for (const std::string& code : params.codes) {
    const auto item = parse_item_code(*snapshot->analysis->discussion, code);
    questions.push_back(item ? Json(get_enum_name(item->variable)) : Json());
  }
  co_return questions;
}

Json serialize_alpha(const AlphaEstimate& alpha) {
  return {{"value", serialize_optional(alpha.value)},
          {"low", serialize_optional(alpha.lower_bound)},
          {"high", serialize_optional(alpha.upper_bound)},
          {"units", alpha.unit_count},
          {"observed", alpha.observed_agreement}};
}

Json serialize_label_comparison(const LabelComparison& comparison) {
  return {{"alpha", serialize_alpha(comparison.alpha)},
          {"confusion", serialize_confusion_matrix(comparison.confusion)}};
}

/// Returns, for each comment labeled for `variable`, the class that each coder assigned, or `no_index`.
std::map<Index, std::vector<Index>> group_labels_by_comment(const Discussion& discussion,
                                                            const ComputeReliabilityParams& params,
                                                            CodingVariable variable) {
  std::map<Index, std::vector<Index>> labels;
  for (std::size_t coder = 0; coder < params.coders.size(); ++coder)
    for (const auto& [code, answer] : params.coders[coder]) {
      const auto item = parse_item_code(discussion, code);
      if (!item) throw_invalid_param("coders[].code", "an item code of this discussion", code);
      check_index("coders[].answer", answer, coding_class_count);
      if (item->variable == variable)
        labels.try_emplace(item->comment, params.coders.size(), no_index).first->second[coder] = answer;
    }
  return labels;
}

Json evaluate_coding_variable(const Snapshot& snapshot, const ComputeReliabilityParams& params,
                              CodingVariable variable) {
  constexpr std::size_t max_difference_count = 50;
  const Analysis& analysis = *snapshot.analysis;
  std::vector<CoderLabels> coders(params.coders.size());
  std::vector<Index> comments;
  CoderLabels predictions;
  for (const auto& [comment, labels] : group_labels_by_comment(*analysis.discussion, params, variable)) {
    comments.push_back(comment);
    predictions.push_back(get_predicted_class(analysis, {variable, comment}));
    for (std::size_t coder = 0; coder < coders.size(); ++coder) coders[coder].push_back(labels[coder]);
  }
  if (comments.empty()) return nullptr;

  const Reliability reliability = compute_reliability(coders, predictions, coding_class_count);
  Json by_coder = Json::array(), differences = Json::array();
  for (const LabelComparison& comparison : reliability.by_coder)
    by_coder.push_back(serialize_label_comparison(comparison));
  for (std::size_t unit = 0; unit < comments.size() && differences.size() < max_difference_count; ++unit) {
    const Index majority = reliability.majority_labels[unit];
    if (majority == no_index || majority == predictions[unit]) continue;
    const Index parent = variable == CodingVariable::agreement ? analysis.discussion->parent[comments[unit]] : no_index;
    differences.push_back({{"comment", serialize_comment(snapshot, comments[unit], 400)},
                           {"parent", serialize_comment(snapshot, parent, 240)},
                           {"majorityAnswer", majority},
                           {"predictedAnswer", predictions[unit]}});
  }
  std::set<Index> threads;
  for (const Index comment : comments) threads.insert(analysis.discussion->thread[comment]);
  return {{"verdict", get_enum_name(reliability.verdict)},
          {"itemCount", comments.size()},
          {"threadCount", threads.size()},
          {"totalThreadCount", analysis.discussion->thread_count()},
          {"amongCoders", serialize_alpha(reliability.inter_coder_alpha)},
          {"byCoder", by_coder},
          {"pooled", serialize_label_comparison(reliability.pooled)},
          {"differences", differences}};
}

Task<Json> compute_coding_reliability(Session& session, ComputeReliabilityParams params) {
  const auto snapshot = session.get_snapshot();
  Json result;
  for (const CodingVariable variable : magic_enum::enum_values<CodingVariable>()) {
    result[get_enum_name(variable)] = evaluate_coding_variable(*snapshot, params, variable);
    co_await Progress{"coding", 0.5};
  }
  co_return result;
}

}  // namespace

Routes get_coding_routes() {
  return {make_route<draw_coding_items>("drawCodingSample"), make_route<get_coding_questions>("getCodingQuestions"),
          make_route<compute_coding_reliability>("computeReliability")};
}

}  // namespace bellwether
