#pragma once

#include <string>

#include "api/export/export_task.hpp"
#include "api/session.hpp"

namespace bellwether {

/// Writes the lines of a project file that hold the discussion.
ExportTask export_records(const Snapshot& snapshot, std::string& output);

}  // namespace bellwether
