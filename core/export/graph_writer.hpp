#pragma once

#include <memory>
#include <vector>

#include "export/cell.hpp"
#include "graph/edge.hpp"

namespace bellwether {

struct GraphAttribute {
  enum Type : std::uint8_t { text, integer, real };
  std::string_view name;
  Type type;
};

struct GraphAttributes {
  std::vector<GraphAttribute> nodes, edges;
  std::string_view description = {};  ///< Of the whole graph; omitted if empty.
};

/// Appends a directed graph to an output string, which the caller may clear between calls. Call `write_node` for every
/// node, `begin_edges`, `write_edge` for every edge, then `finish`. Gephi rejects negative weights, so the sign of an
/// edge is written as an attribute and a color.
class GraphWriter {
 public:
  virtual ~GraphWriter() = default;
  /// `relative_size` is in [0, 1]. `values` are parallel to `GraphAttributes::nodes`.
  virtual void write_node(Index id, std::string_view label, double relative_size, Cells values) = 0;
  virtual void begin_edges() {}
  /// `sign` is −1, 0 or 1. `values` are parallel to `GraphAttributes::edges`.
  virtual void write_edge(Edge edge, int sign, Cells values) = 0;
  virtual void finish() = 0;
};

/// Creates a writer of GEXF 1.2, which Gephi, Gephi Lite and NetworkX read.
std::unique_ptr<GraphWriter> create_gexf_writer(std::string& output, const TimeZone& time_zone,
                                                GraphAttributes attributes);
std::unique_ptr<GraphWriter> create_graphml_writer(std::string& output, const TimeZone& time_zone,
                                                   GraphAttributes attributes);

}  // namespace bellwether
