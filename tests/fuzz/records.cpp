#include <cstdint>

#include "project/record_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  if (size == 0) return 0;
  bellwether::RecordReader reader({}, {data[0] % 4U + 1, (data[0] & 4) != 0, (data[0] & 8) != 0});
  const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
  reader.read_chunk(bytes.substr(0, bytes.size() / 2));
  reader.read_chunk(bytes.substr(bytes.size() / 2));
  reader.finish();
  return 0;
} catch (const bellwether::InputError&) {
  return 0;
}
