#include "api/serializers/cues.hpp"

namespace bellwether {

ByteRange get_cue_range(const Cue& cue, std::span<const ByteRange> token_ranges) {
  if (cue.token_count == 0) return {};
  return {token_ranges[cue.first_token].begin, token_ranges[cue.first_token + cue.token_count - 1].end};
}

Json serialize_cues(std::span<const Cue> cues, std::string_view text, std::span<const ByteRange> token_ranges) {
  Json list = Json::array();
  for (const Cue& cue : cues) {
    const auto [begin, end] = get_cue_range(cue, token_ranges);
    list.push_back({{"text", text.substr(begin, end - begin)}, {"value", cue.value}});
  }
  return list;
}

}  // namespace bellwether
