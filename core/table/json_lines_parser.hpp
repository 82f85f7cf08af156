#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/string_map.hpp"
#include "table/table_reader.hpp"

namespace bellwether {

struct JsonLinesLayout {
  std::vector<std::string> selected_columns;
  std::vector<std::string> excluded_columns;
  /// The number of unlisted columns to store as well, because a field may first appear late in the file.
  Index max_extra_column_count = 0;
};

/// Reads one JSON object per line. Nested objects become columns such as `user.name`; arrays are skipped. Numbers are
/// stored as text, so that long ids keep every digit, and null becomes an empty cell. A line that is not an object is
/// counted in `Table::bad_lines`. Throws `too_deep` above `max_nesting_depth`.
class JsonLinesReader : public TableReader {
 public:
  explicit JsonLinesReader(JsonLinesLayout layout);

 private:
  struct Field {
    Index column;
    std::string_view raw;
    bool escaped;
  };

  std::size_t read_rows(std::string_view bytes, bool is_last_chunk) override;
  void read_line(std::string_view line);
  bool read_object(Index depth);
  bool read_value(Index depth);
  bool read_string(Field& field);
  bool skip_nested_value(Index depth);
  bool consume_byte(char byte);
  Index resolve_path_column();
  Index add_column(const std::string& name);

  StringMap<Index, std::string> column_indices_;
  Index remaining_extra_columns_;
  const char* cursor_ = nullptr;
  const char* end_ = nullptr;
  std::string path_, unescaped_;
  std::vector<Field> fields_;
};

}  // namespace bellwether
