#include "import/cells.hpp"

#include <cstdlib>

#include "import/cell_classifier.hpp"
#include "import/time_parser.hpp"

using namespace bellwether;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view cell(reinterpret_cast<const char*>(data), size);
  const TimeZone zone;
  for (const DateOrder order : {DateOrder::day, DateOrder::month, DateOrder::year})
    parse_time(cell, {zone, 1'700'000'000'000, order});
  Arena arena;
  is_rounded_id(normalize_id(cell, arena));
  parse_count(cell);
  parse_level(cell);
  classify_cell(cell);
  const std::string_view first = cell.substr(0, size / 2), second = cell.substr(size / 2);
  if (is_natural_less(first, second) + is_natural_less(second, first) != (first != second)) std::abort();
  return 0;
}
