#pragma once

#include "api/session.hpp"
#include "discussion/diagnostic.hpp"

namespace bellwether {

/// Returns a `Diagnostic` of wasm/protocol/common.ts.
Json serialize_diagnostic(const Diagnostic& diagnostic);
/// Returns the diagnostics of the snapshot's discussion, pseudonymized if required.
Json serialize_import_diagnostics(const Snapshot& snapshot);

/// Unlike other enums, diagnostic codes keep their snake_case spelling in the protocol.
template <>
void parse_param(const Json& json, DiagnosticCode& code, const ParamPath& path);

}  // namespace bellwether
