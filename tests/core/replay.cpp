// Usage: replay WORDS_BIN REQUESTS_JSON
// Runs recorded requests natively and prints their results, for comparison with the WebAssembly build's.
#include <fstream>
#include <iostream>

#include "api/router.hpp"
#include "api/session.hpp"

int main(int argument_count, char** arguments) {
  using namespace bellwether;
  if (argument_count != 3) return 2;
  std::ifstream language_data_file(arguments[1], std::ios::binary);
  Session session(std::string(std::istreambuf_iterator<char>(language_data_file), {}));
  Json results = Json::array();
  for (const Json& request : Json::parse(std::ifstream(arguments[2]))) {
    const std::vector<std::uint8_t> bytes = request["bytes"];
    results.push_back(
        dispatch_request(session, {request["name"], request["params"], {bytes.begin(), bytes.end()}}).finish());
  }
  std::cout << results.dump(-1, ' ', false, Json::error_handler_t::replace);
}
