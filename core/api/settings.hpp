#pragma once

#include "api/json.hpp"
#include "pipeline/settings.hpp"

namespace bellwether {

/// Parses the complete settings that wasm/protocol/settings.ts declares. Throws `bad_request` if an index in them is
/// out of range for `discussion`.
Settings parse_settings(const Json& json, const Discussion& discussion);

}  // namespace bellwether
