#include "api/router.hpp"
#include "api/serializers/diagnostic.hpp"
#include "api/serializers/discussion.hpp"
#include "api/settings.hpp"
#include "pipeline/pipeline.hpp"
#include "privacy/pseudonymizer.hpp"
#include "queries/analysis_summary.hpp"
#include "queries/findings/data_coverage.hpp"
#include "queries/findings/scope_summary.hpp"
#include "queries/thread_statistics.hpp"

namespace bellwether {

struct RunAnalysisParams {
  bool use_pending;
  Json settings;  ///< Kept as JSON, because the summary returns it.
};

namespace {

Json serialize_largest_threads(const Snapshot& snapshot) {
  constexpr std::size_t max_thread_count = 200, max_excerpt_bytes = 160;
  const Discussion& discussion = *snapshot.analysis->discussion;
  std::vector<Index> first_comments(discussion.thread_count());
  for (Index comment = discussion.size(); comment-- > 0;) first_comments[discussion.thread[comment]] = comment;
  Json threads = Json::array();
  for (const auto& [thread, comment_count] : sort_threads_by_size(discussion)) {
    if (threads.size() == max_thread_count) break;
    threads.push_back(
        {{"index", thread},
         {"key", snapshot.presenter.get_thread_key(thread)},
         {"commentCount", comment_count},
         {"excerpt", truncate_text(snapshot.presenter.get_comment_text(first_comments[thread]), max_excerpt_bytes)}});
  }
  return threads;
}

Json serialize_periods(const Snapshot& snapshot) {
  const Periods& periods = *snapshot.analysis->periods;
  Json list = Json::array();
  for (Index index = 0; index < periods.size(); ++index) {
    const Period& period = periods.list[index];
    list.push_back({{"start", period.start},
                    {"end", period.end},
                    {"name", snapshot.presenter.pseudonymize_text(period.name)},
                    {"commentCount", periods.comments[index].size()},
                    {"isSparseTail", period.is_sparse_tail}});
  }
  return list;
}

Json serialize_data_coverage(const DataCoverage& coverage) {
  return {{"hasAuthors", coverage.has_authors},
          {"hasTimes", coverage.has_times},
          {"hasLikes", coverage.has_likes},
          {"hasReplies", coverage.has_replies},
          {"hasReplyCounts", coverage.has_reply_counts},
          {"canIdentifyUnanswered", coverage.can_identify_unanswered},
          {"replies", get_enum_name(coverage.replies)}};
}

Json serialize_scope(const Snapshot& snapshot) {
  const ScopeSummary scope = summarize_scope(*snapshot.analysis);
  const std::optional<Index> thread = snapshot.analysis->settings.thread;
  return {{"commentCount", scope.comment_count},
          {"threadCount", scope.thread_count},
          {"threadKey", thread ? Json(snapshot.presenter.get_thread_key(*thread)) : Json()},
          {"firstTime", serialize_time(scope.first_time)},
          {"lastTime", serialize_time(scope.last_time)}};
}

Json serialize_analysis_summary(const Snapshot& snapshot, bool are_audiences_separate) {
  const Analysis& analysis = *snapshot.analysis;
  const Discussion& discussion = *analysis.discussion;
  const LinkCounts link_counts = count_ranked_links(analysis);
  Json language_counts;
  for (const Language language : {Language::english, Language::chinese, Language::other})
    language_counts[get_enum_name(language)] = count_comments_in_language(analysis, language);
  Json diagnostics = serialize_import_diagnostics(snapshot);
  for (const Diagnostic& diagnostic : diagnose_analysis(analysis, are_audiences_separate))
    diagnostics.push_back(serialize_diagnostic(diagnostic));
  return {{"commentCount", discussion.size()},
          {"authorCount", discussion.author_count()},
          {"threadCount", discussion.thread_count()},
          {"threads", serialize_largest_threads(snapshot)},
          {"hasSeparateAudiences", are_audiences_separate},
          {"periods", serialize_periods(snapshot)},
          {"linkCounts", {{"explicit", link_counts.explicit_count}, {"implicit", link_counts.implicit_count}}},
          {"languageCounts", std::move(language_counts)},
          {"scope", serialize_scope(snapshot)},
          {"coverage", serialize_data_coverage(get_data_coverage(analysis))},
          {"hasTimes", discussion.has_times},
          {"hasApproximateTimes", discussion.approximate_times},
          {"hasLikes", !discussion.likes.empty()},
          {"isPseudonymous", is_pseudonymous(discussion)},
          {"hasLabels", !discussion.label.empty()},
          {"zone", discussion.zone.name},
          {"halfLifeHours", analysis.get_half_life_ms() / ms_per_hour},
          {"diagnostics", std::move(diagnostics)}};
}

Task<Json> run_analysis(Session& session, RunAnalysisParams params) {
  const std::shared_ptr<const Discussion> discussion = session.get_discussion(params.use_pending);
  const std::shared_ptr<Snapshot> previous = session.current_snapshot;
  Settings settings = parse_settings(params.settings, *discussion);
  const bool are_audiences_separate = has_separate_audiences(*discussion);

  const auto analysis = std::make_shared<const Analysis>(co_await run_pipeline(
      session.language_data, discussion, std::move(settings), previous ? previous->analysis : nullptr));
  const auto snapshot = std::make_shared<Snapshot>(analysis, Presenter(*analysis));
  if (previous) snapshot->presenter.reuse_pseudonyms(previous->presenter);
  Json summary = serialize_analysis_summary(*snapshot, are_audiences_separate);
  summary["settings"] = std::move(params.settings);
  session.current_snapshot = snapshot;
  if (session.pending_discussion == discussion) session.pending_discussion = nullptr;
  co_return summary;
}

}  // namespace

Routes get_analysis_routes() { return {make_route<run_analysis>("runAnalysis")}; }

}  // namespace bellwether
