#include <array>
#include <span>
#include <string>

#include "import/import_state.hpp"

namespace bellwether {
namespace {

constexpr std::array date_orders{DateOrder::day, DateOrder::month, DateOrder::year};

/// Parses the time column of one table.
class TimeColumnParser {
 public:
  TimeColumnParser(ImportState& state, std::span<PendingComment> comments)
      : state_(state), comments_(comments), source_(state.get_source(comments.front())), formats_(comments.size()) {}

  Task<bool> parse_column(std::optional<DateOrder> requested_order) {
    const auto size = static_cast<Index>(comments_.size());
    DateOrder order = requested_order.value_or(DateOrder::month);
    co_await for_each_batched(size, 0.3, [&](Index i) {
      if (store_time(i, order).depends_on_order && !requested_order) compare_orders(i);
    });
    if (depends_on_order_) {
      order = infer_order();
      if (order != DateOrder::month) co_await for_each_batched(size, 0.3, [&](Index i) { store_time(i, order); });
    }
    finalize_column();
    co_return true;
  }

 private:
  ParsedTime parse_cell(Index i, DateOrder order) const {
    const Index row = comments_[i].row;
    TimeContext context{source_.zone, source_.modified_time, order};
    std::string_view cell = source_.time[row];
    std::string joined;
    if (source_.clock) cell = joined.append(cell.substr(0, cell.find(" 00:00"))).append(" ").append(source_.clock[row]);
    const ParsedTime parsed = parse_time(cell, context);
    if (!source_.collected ||
        (parsed.format != ParsedTime::Format::relative && parsed.format != ParsedTime::Format::invalid))
      return parsed;
    context.reference_time = parse_time(source_.collected[row], context).time;
    return context.reference_time == no_time ? parsed : parse_time(cell, context);
  }

  ParsedTime store_time(Index i, DateOrder order) {
    const ParsedTime parsed = parse_cell(i, order);
    comments_[i].time = parsed.time;
    formats_[i] = parsed.format;
    if (parsed.offset != 0 && !state_.explicit_offset) state_.explicit_offset = parsed.offset;
    return parsed;
  }

  void compare_orders(Index i) {
    depends_on_order_ = true;
    const std::string_view cell = source_.time[comments_[i].row];
    is_dotted_ = is_dotted_ && cell.substr(0, 3).contains('.');
    std::array<Time, 3> times{};
    for (std::size_t a = 0; a < 3; ++a) times[a] = parse_cell(i, date_orders[a]).time;
    for (std::size_t a = 0; a < 3; ++a) {
      valid_counts_[a] += times[a] != no_time;
      for (std::size_t b = 0; b < 3; ++b) {
        if (times[a] != no_time && times[b] == no_time) ++exclusive_counts_[a][b];
        if (times[a] != no_time && times[b] != no_time && times[a] != times[b] && first_conflicts_[a][b] == 0)
          first_conflicts_[a][b] = i + 1;
      }
    }
  }

  /// Returns the order that parses the most cells. Throws `ambiguous_dates` if another order gives different dates,
  /// unless the best order parses over ten times as many cells exclusively.
  DateOrder infer_order() const {
    const auto best = static_cast<std::size_t>(std::ranges::max_element(valid_counts_) - valid_counts_.begin());
    if (source_.year_first && valid_counts_[2] == valid_counts_[best]) return DateOrder::year;
    if (is_dotted_ && valid_counts_[0] == valid_counts_[best]) return DateOrder::day;
    for (std::size_t other = 0; other < 3; ++other) {
      if (first_conflicts_[best][other] == 0 || exclusive_counts_[best][other] > 10 * exclusive_counts_[other][best])
        continue;
      const PendingComment& example = comments_[first_conflicts_[best][other] - 1];
      const std::string value(source_.time[example.row]), row = std::to_string(state_.get_row_number(example));
      throw InputError(ErrorCode::ambiguous_dates,
                       source_.file + ": The date " + value + " in row " + row +
                           " is ambiguous, and so is the rest of its column. Specify whether the day, month or year "
                           "comes first.",
                       {{"value", value}, {"row", row}, {"file", source_.file}});
    }
    return date_orders[best];
  }

  void finalize_column() {
    // A counter column (1, 2, 3, ...) can reach the range of spreadsheet serials without holding dates.
    const bool is_counter = std::ranges::count(formats_, ParsedTime::Format::ordinal) * 10 >
                            std::ranges::count(formats_, ParsedTime::Format::serial);
    Occurrences invalid, without_zone, approximate;
    for (Index i = 0; i < comments_.size(); ++i) {
      const Index row = source_.table->row_numbers[comments_[i].row];
      if (is_counter && formats_[i] == ParsedTime::Format::serial) comments_[i].time = no_time;
      if (comments_[i].time == no_time)
        invalid.add_row(row);
      else if (formats_[i] == ParsedTime::Format::relative || source_.approximate_times)
        approximate.add_row(row);
      else if (formats_[i] != ParsedTime::Format::instant && !source_.zone_known)
        without_zone.add_row(row);
    }
    state_.log.report_occurrences(DiagnosticCode::unreadable_times, source_.file, invalid);
    state_.log.report_occurrences(DiagnosticCode::approximate_times, source_.file, approximate);
    state_.log.report_occurrences(DiagnosticCode::zone_assumed, source_.file, without_zone,
                                  {{"zone", source_.zone.name}});
    state_.approximate_times = state_.approximate_times || approximate.count > 0;
  }

  ImportState& state_;
  std::span<PendingComment> comments_;
  const CommentTable& source_;
  std::vector<ParsedTime::Format> formats_;
  bool depends_on_order_ = false;
  bool is_dotted_ = true;  ///< Every date that depends on the order is written with dots, which imply day first.
  std::array<Index, 3> valid_counts_{};
  Index exclusive_counts_[3][3]{};  ///< [a][b]: the number of cells valid in order a but not in b.
  Index first_conflicts_[3][3]{};   ///< [a][b]: 1 + the first cell whose dates differ in a and b; 0 if none.
};

}  // namespace

Task<bool> parse_time_columns(ImportState& state, std::optional<DateOrder> order) {
  for (auto first = state.comments.begin(); first != state.comments.end();) {
    const auto last = std::ranges::upper_bound(state.comments, first->table, {}, &PendingComment::table);
    if (state.get_source(*first).time) {
      TimeColumnParser parser(state, {first, last});
      co_await parser.parse_column(order);
    }
    first = last;
  }
  co_return true;
}

}  // namespace bellwether
