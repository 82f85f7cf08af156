#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "api/params.hpp"
#include "api/presenter.hpp"
#include "pipeline/analysis.hpp"
#include "support/error.hpp"

namespace bellwether {

/// Default-constructs a `T` on first access. `T` need be complete only where it is accessed.
template <class T>
class Lazy {
 public:
  T& get() {
    if (!value_) value_ = std::make_shared<T>();
    return *value_;
  }

 private:
  std::shared_ptr<T> value_;
};

// Each is defined in the file that uses it.
struct AuthorTableCache;
struct CentralityCache;
struct CommentTableCache;
struct CompareCache;
struct ConformityCache;
struct ExportState;
struct GraphPartitionState;
struct InfluenceCache;
struct InteractionCache;
struct LeaderCache;
struct NetworkCache;
struct OpinionCache;
struct RecordImportState;
struct ResultCache;
struct SearchCache;
struct StanceCache;
struct TableImportState;
struct TrainCache;

/// A finished analysis and what requests derive from it. A request holds a `shared_ptr` to its snapshot, so that a
/// concurrent rerun cannot destroy it.
struct Snapshot {
  std::shared_ptr<const Analysis> analysis;
  Presenter presenter;

  Lazy<AuthorTableCache> author_table_cache;
  Lazy<CentralityCache> centrality_cache;
  Lazy<CommentTableCache> comment_table_cache;
  Lazy<CompareCache> compare_cache;
  Lazy<ConformityCache> conformity_cache;
  Lazy<InfluenceCache> influence_cache;
  Lazy<InteractionCache> interaction_cache;
  Lazy<LeaderCache> leader_cache;
  Lazy<NetworkCache> network_cache;
  Lazy<OpinionCache> opinion_cache;
  Lazy<ResultCache> result_cache;
  Lazy<SearchCache> search_cache;
  Lazy<StanceCache> stance_cache;
  Lazy<TrainCache> train_cache;

  /// Validates a request's `period`. Returns `no_index`, the whole scope, if it is empty.
  Index check_period(std::optional<Index> period) const {
    return check_index("period", period, analysis->periods->size());
  }
};

/// The state of one engine.
class Session {
 public:
  explicit Session(std::string packed_language_data) : language_data(std::move(packed_language_data)) {}

  /// Returns `current_snapshot`. Throws `nothing_open` if there is none.
  std::shared_ptr<Snapshot> get_snapshot() const {
    if (!current_snapshot) throw InputError(ErrorCode::nothing_open, "No discussion is open.");
    return current_snapshot;
  }

  /// Returns `pending_discussion` if `use_pending`, else the current one. Throws `nothing_open` if there is none.
  std::shared_ptr<const Discussion> get_discussion(bool use_pending) const {
    if (!use_pending) return get_snapshot()->analysis->discussion;
    if (!pending_discussion) throw InputError(ErrorCode::nothing_open, "No discussion is open.");
    return pending_discussion;
  }

  const LanguageData language_data;
  /// Imported but not yet analyzed; `runAnalysis` consumes it when given `usePending`.
  std::shared_ptr<const Discussion> pending_discussion;
  std::shared_ptr<Snapshot> current_snapshot;

  Lazy<ExportState> export_state;
  Lazy<GraphPartitionState> graph_partition_state;
  Lazy<RecordImportState> record_import_state;
  Lazy<TableImportState> table_import_state;
};

}  // namespace bellwether
