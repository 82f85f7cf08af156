#include "export/graph_writer.hpp"

#include <array>
#include <cmath>

#include "export/xml_escape.hpp"

namespace bellwether {
namespace {

constexpr std::string_view xml_declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

double compute_node_size(double relative_size) { return 4 + 36 * std::sqrt(relative_size); }

/// Returns the XML name of `type`. GEXF and GraphML differ only in `integer_name`.
const char* get_type_name(GraphAttribute::Type type, const char* integer_name) {
  if (type == GraphAttribute::integer) return integer_name;
  return type == GraphAttribute::text ? "string" : "double";
}

/// The output helpers shared by the GEXF and GraphML writers.
class XmlGraphWriter : public GraphWriter {
 public:
  XmlGraphWriter(std::string& output, const TimeZone& time_zone, GraphAttributes attributes)
      : output_(output), time_zone_(time_zone), attributes_(std::move(attributes)) {}

 protected:
  /// Writes `fragments` in order. A `const char*` is markup and is written verbatim; any other type is escaped.
  void write_xml(const auto&... fragments) { (write_fragment(fragments), ...); }

  /// Writes each non-empty value as `prefix`, its attribute name, `separator`, the value and `suffix`.
  void write_values(const std::vector<GraphAttribute>& attributes, Cells values, const char* prefix,
                    const char* separator, const char* suffix) {
    for (std::size_t i = 0; i < values.size(); ++i)
      if (!is_empty_cell(values[i])) write_xml(prefix, attributes[i].name, separator, values[i], suffix);
  }

  void write_description(const char* start_tag, const char* end_tag) {
    if (!attributes_.description.empty()) write_xml(start_tag, attributes_.description, end_tag);
  }

  std::string& output_;
  const TimeZone& time_zone_;
  const GraphAttributes attributes_;

 private:
  void write_fragment(const char* markup) { output_ += markup; }
  void write_fragment(double number) { append_number(output_, number); }
  void write_fragment(std::string_view text) { append_xml_escaped(output_, text); }
  void write_fragment(const Cell& cell) {
    const auto* const text = std::get_if<std::string_view>(&cell);
    text ? append_xml_escaped(output_, *text) : append_cell(output_, cell, time_zone_);
  }
};

class GexfWriter final : public XmlGraphWriter {
 public:
  GexfWriter(std::string& output, const TimeZone& time_zone, GraphAttributes attributes)
      : XmlGraphWriter(output, time_zone, std::move(attributes)) {
    output_ += xml_declaration;
    write_xml(
        R"(<gexf xmlns="http://www.gexf.net/1.2draft" xmlns:viz="http://www.gexf.net/1.2draft/viz" version="1.2">)",
        "\n<meta><creator>Bellwether</creator>");
    write_description("<description>", "</description>");
    write_xml("</meta>\n", R"(<graph defaultedgetype="directed" mode="static">)", "\n");
    declare_attributes("node", attributes_.nodes);
    declare_attributes("edge", attributes_.edges);
    write_xml("<nodes>\n");
  }

  void write_node(Index id, std::string_view label, double relative_size, Cells values) override {
    write_xml(R"(<node id="n)", id, R"(" label=")", label, R"(">)");
    write_attvalues(attributes_.nodes, values);
    write_xml(R"(<viz:size value=")", compute_node_size(relative_size), "\"/></node>\n");
  }

  void begin_edges() override { write_xml("</nodes>\n<edges>\n"); }

  void write_edge(Edge edge, int sign, Cells values) override {
    constexpr std::array colors{R"(r="213" g="94" b="0")", R"(r="170" g="170" b="170")", R"(r="0" g="114" b="178")"};
    write_xml(R"(<edge id="e)", edge_count_++, R"(" source="n)", edge.source, R"(" target="n)", edge.target,
              R"(" weight=")", edge.weight, R"(">)");
    write_attvalues(attributes_.edges, values);
    write_xml("<viz:color ", colors[sign + 1], "/></edge>\n");
  }

  void finish() override { write_xml("</edges>\n</graph>\n</gexf>\n"); }

 private:
  void declare_attributes(const char* element_name, const std::vector<GraphAttribute>& attributes) {
    write_xml(R"(<attributes class=")", element_name, "\">\n");
    for (const auto& [name, type] : attributes)
      write_xml(R"(<attribute id=")", name, R"(" title=")", name, R"(" type=")", get_type_name(type, "integer"),
                "\"/>\n");
    write_xml("</attributes>\n");
  }

  void write_attvalues(const std::vector<GraphAttribute>& attributes, Cells values) {
    write_xml("<attvalues>");
    write_values(attributes, values, R"(<attvalue for=")", R"(" value=")", R"("/>)");
    write_xml("</attvalues>");
  }

  Index edge_count_ = 0;
};

class GraphmlWriter final : public XmlGraphWriter {
 public:
  GraphmlWriter(std::string& output, const TimeZone& time_zone, GraphAttributes attributes)
      : XmlGraphWriter(output, time_zone, std::move(attributes)) {
    output_ += xml_declaration;
    write_xml(R"(<graphml xmlns="http://graphml.graphdrawing.org/xmlns">)", "\n");
    // Gephi interprets the keys `label`, `size` and `weight`.
    declare_attributes("node", "", {{"label", GraphAttribute::text}, {"size", GraphAttribute::real}});
    declare_attributes("node", "n_", attributes_.nodes);
    declare_attributes("edge", "", {{"weight", GraphAttribute::real}});
    declare_attributes("edge", "e_", attributes_.edges);
    write_xml(R"(<graph edgedefault="directed">)", "\n");
    write_description("<desc>", "</desc>\n");
  }

  void write_node(Index id, std::string_view label, double relative_size, Cells values) override {
    write_xml(R"(<node id="n)", id, R"("><data key="label">)", label, R"(</data><data key="size">)",
              compute_node_size(relative_size), "</data>");
    write_values(attributes_.nodes, values, R"(<data key="n_)", R"(">)", "</data>");
    write_xml("</node>\n");
  }

  void write_edge(Edge edge, int, Cells values) override {
    write_xml(R"(<edge source="n)", edge.source, R"(" target="n)", edge.target, R"("><data key="weight">)", edge.weight,
              "</data>");
    write_values(attributes_.edges, values, R"(<data key="e_)", R"(">)", "</data>");
    write_xml("</edge>\n");
  }

  void finish() override { write_xml("</graph>\n</graphml>\n"); }

 private:
  void declare_attributes(const char* element_name, const char* prefix, const std::vector<GraphAttribute>& attributes) {
    for (const auto& [name, type] : attributes)
      write_xml(R"(<key id=")", prefix, name, R"(" for=")", element_name, R"(" attr.name=")", name, R"(" attr.type=")",
                get_type_name(type, "int"), "\"/>\n");
  }
};

}  // namespace

std::unique_ptr<GraphWriter> create_gexf_writer(std::string& output, const TimeZone& time_zone,
                                                GraphAttributes attributes) {
  return std::make_unique<GexfWriter>(output, time_zone, std::move(attributes));
}

std::unique_ptr<GraphWriter> create_graphml_writer(std::string& output, const TimeZone& time_zone,
                                                   GraphAttributes attributes) {
  return std::make_unique<GraphmlWriter>(output, time_zone, std::move(attributes));
}

}  // namespace bellwether
