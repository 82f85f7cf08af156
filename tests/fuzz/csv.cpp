// The parsed table must not depend on the chunk boundaries.
#include <cstdlib>
#include <optional>

#include "support/error.hpp"
#include "table/csv_parser.hpp"

using namespace bellwether;

static std::optional<Table> read_csv(std::string_view bytes, char separator, std::size_t chunk_size) try {
  CsvReader reader({separator, 1, {"a", "b", "c"}, {"a", "b", "c"}, {"c", "b"}, "b"});
  for (std::size_t offset = 0; offset < bytes.size(); offset += chunk_size)
    reader.read_chunk(std::string(bytes.substr(offset, chunk_size)), false);
  reader.read_chunk("", true);
  return reader.table;
} catch (const InputError&) {
  return {};
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const char separator = ",\t;"[data[0] % 4];
  const std::string_view bytes(reinterpret_cast<const char*>(data) + 2, size - 2);
  sample_csv(bytes, data[1] % 2 == 0, separator, 10, 5);
  const auto unchunked = read_csv(bytes, separator, size), chunked = read_csv(bytes, separator, 1 + data[1]);
  if (unchunked.has_value() != chunked.has_value()) std::abort();
  if (unchunked && (unchunked->columns != chunked->columns || unchunked->row_numbers != chunked->row_numbers))
    std::abort();
  return 0;
}
