#pragma once

#include "api/request.hpp"

namespace bellwether {

/// Runs the route named `request.name`. Throws `bad_request` if there is none. `session` must outlive the task.
Task<Json> dispatch_request(Session& session, Request request);

// Each group is defined in api/handlers/, and has its TypeScript types in wasm/protocol/.
Routes get_activity_routes();
Routes get_analysis_routes();
Routes get_author_table_routes();
Routes get_cell_routes();
Routes get_coding_routes();
Routes get_comment_context_routes();
Routes get_comment_table_routes();
Routes get_compare_routes();
Routes get_conformity_routes();
Routes get_export_routes();
Routes get_graph_partition_routes();
Routes get_import_routes();
Routes get_influence_routes();
Routes get_leader_routes();
Routes get_lesson_routes();
Routes get_document_routes();
Routes get_lookup_routes();
Routes get_mood_routes();
Routes get_network_routes();
Routes get_network_statistics_routes();
Routes get_opinion_routes();
Routes get_project_routes();
Routes get_result_routes();
Routes get_score_breakdown_routes();
Routes get_robustness_routes();
Routes get_stance_routes();
Routes get_table_reading_routes();
Routes get_train_routes();
Routes get_word_routes();

}  // namespace bellwether
