#include "rank/rank_inputs.hpp"

#include "support/dense_index_map.hpp"

namespace bellwether {

JaggedArray<Index> group_by_effective_author(const RankInputs& inputs, std::span<const Index> comments) {
  const Discussion& discussion = inputs.discussion;
  DenseIndexMap author_rows(discussion.author_count() + discussion.size(), comments.size());
  std::vector<Index> row_indices(comments.size(), no_index);
  for (Index i = 0; i < comments.size(); ++i)
    if (inputs.eligibility[comments[i]] != Eligibility::excluded)
      row_indices[i] = author_rows.insert(get_responder(discussion, inputs.author_representatives, comments[i])).first;
  JaggedArray<Index> rows = group_by(row_indices, author_rows.size());
  for (Index& item : rows.items) item = comments[item];
  return rows;
}

}  // namespace bellwether
