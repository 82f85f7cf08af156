#include "pipeline/settings.hpp"

namespace bellwether {

PeriodOptions get_period_options(const Settings& settings) {
  return {
      settings.cut,
      settings.periods.value_or(0),
      settings.boundaries,
      {settings.thread.value_or(no_index), settings.from, settings.to, settings.since_thread_began, settings.group}};
}

}  // namespace bellwether
