#pragma once

#include "support/index.hpp"
#include "support/task.hpp"

namespace bellwether {

/// A task that appends to an output string, which the caller may clear whenever the task is suspended. Its result is
/// the first row that exceeded the format's limit, or `no_index`.
using ExportTask = Task<Index>;

/// Calls `write_item(i)` for each i in [0, `item_count`), reporting progress at intervals. Returns `no_index`.
template <class WriteItem>
ExportTask write_items(std::size_t item_count, WriteItem write_item) {
  constexpr Index progress_interval = 256;
  for (Index item = 0; item < item_count; ++item) {
    write_item(item);
    if (item % progress_interval == progress_interval - 1)
      co_await Progress{"export", static_cast<double>(item) / item_count};
  }
  co_return no_index;
}

}  // namespace bellwether
