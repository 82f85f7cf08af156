#pragma once

#include <map>
#include <memory>

#include "api/params.hpp"
#include "table/table_reader.hpp"

namespace bellwether {

/// The tables being imported, by an id that the caller chooses.
struct TableImportState {
  std::map<int, std::shared_ptr<TableReader>> readers;

  /// Throws `bad_request` if there is no such `table`.
  std::shared_ptr<TableReader> get_reader(int table) const {
    if (!readers.contains(table)) throw_invalid_param("table", "an id passed to beginTable", table);
    return readers.at(table);
  }
};

}  // namespace bellwether
