#include "agreement/cues.hpp"

#include <magic_enum/magic_enum.hpp>

#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "text/word_list.hpp"

namespace bellwether {
namespace {

CueKind parse_cue_kind(std::string_view name) {
  if (const auto kind = magic_enum::enum_cast<CueKind>(name)) return *kind;
  throw InputError(ErrorCode::bad_words,
                   "A list in words/agreement/ has the unknown cue kind \"" + std::string(name) + "\".");
}

void set_cue_property(CueEntry& entry, std::string_view name, float weight) {
  if (name == "filler") {
    entry.is_filler = true;
  } else if (name == "negator") {
    entry.is_negator = true;
  } else if (name == "opening") {
    entry.opening_weight = weight;
  } else if (name == "alone") {
    entry.standalone_weight = weight;
  } else if (name == "answer") {
    entry.answer_weight = weight;
  } else {
    entry.kind = parse_cue_kind(name);
    entry.weight = weight;
  }
}

}  // namespace

AgreementCues::AgreementCues(const LanguageData& language_data, const Corpus& corpus) : phrases_(corpus) {
  HashMap<std::string_view, Index> entry_indices;
  for (const WordListLine& line : parse_word_list(language_data.get_word_list("agreement/"))) {
    const std::string_view name = line.get_name();
    const float weight = line.get_number();
    for (const std::string_view text : line.entries) {
      const auto [slot, is_new] = entry_indices.try_emplace(text, static_cast<Index>(entries_.size()));
      if (is_new) {
        entries_.emplace_back();
        phrases_.add_entry(text, slot->second);
      }
      set_cue_property(entries_[slot->second], name, weight);
    }
  }
}

}  // namespace bellwether
