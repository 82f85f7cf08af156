#include "support/error.hpp"
#include "table/json_lines_parser.hpp"

using namespace bellwether;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  JsonLinesReader reader({{"a"}, {"b"}, 5});
  try {
    reader.read_chunk(std::string(bytes.substr(0, size / 2)), false);
    reader.read_chunk(std::string(bytes.substr(size / 2)), true);
  } catch (const InputError&) {
  }
  return 0;
}
