#include "api/serializers/diagnostic.hpp"

namespace bellwether {

Json serialize_diagnostic(const Diagnostic& diagnostic) {
  Json values = Json::object();
  for (const auto& [name, value] : diagnostic.values) values[name] = value;
  return {{"code", magic_enum::enum_name(diagnostic.code)},
          {"count", diagnostic.count},
          {"message", diagnostic.message},
          {"values", values},
          {"rows", diagnostic.rows}};
}

Json serialize_import_diagnostics(const Snapshot& snapshot) {
  Json diagnostics = Json::array();
  for (const Diagnostic& diagnostic : snapshot.analysis->discussion->diagnostics)
    diagnostics.push_back(serialize_diagnostic(snapshot.presenter.pseudonymize_diagnostic(diagnostic)));
  return diagnostics;
}

template <>
void parse_param(const Json& json, DiagnosticCode& code, const ParamPath& path) {
  std::string name;
  parse_param(json, name, path);
  const std::optional<DiagnosticCode> match = magic_enum::enum_cast<DiagnosticCode>(name);
  if (!match) throw_invalid_param(path.format(), "a diagnostic code", json);
  code = *match;
}

}  // namespace bellwether
