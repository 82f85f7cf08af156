// Classifies sampled cells, so that role inference in lib/import applies the importer's own parsers.
#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "api/router.hpp"
#include "import/cell_classifier.hpp"

namespace bellwether {

struct ClassifyCellsParams {
  std::vector<std::string> cells;
};

namespace {

Task<Json> classify_cells(Session&, ClassifyCellsParams params) {
  std::vector<std::uint8_t> null_flags, count_flags, date_flags;
  std::vector<double> times;
  Json ids = Json::array();
  for (const std::string& cell : params.cells) {
    CellClassification classification = classify_cell(cell);
    null_flags.push_back(classification.is_null);
    count_flags.push_back(classification.is_count);
    date_flags.push_back(classification.is_date);
    times.push_back(classification.time == no_time ? std::numeric_limits<double>::quiet_NaN()
                                                   : static_cast<double>(classification.time));
    ids.push_back(std::move(classification.normalized_id));
  }
  co_return {{"isNull", serialize_typed_array(null_flags)},
             {"isCount", serialize_typed_array(count_flags)},
             {"isDate", serialize_typed_array(date_flags)},
             {"times", serialize_typed_array(times)},
             {"ids", std::move(ids)}};
}

}  // namespace

Routes get_cell_routes() { return {make_route<classify_cells>("classifyCells")}; }

}  // namespace bellwether
