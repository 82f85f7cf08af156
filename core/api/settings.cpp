#include "api/settings.hpp"

#include "api/params.hpp"

namespace bellwether {

/// A `Correction` under its saved keys, which spell `sentiment` as `tone`.
struct SavedCorrection {
  Index comment;
  std::optional<Sentiment> tone;
  std::optional<Agreement> agreement;
  bool not_opinion, is_opinion, is_spam;
  std::optional<std::vector<LinkCorrection>> links;
};

template <>
void parse_param(const Json& json, Correction& correction, const ParamPath& path) {
  SavedCorrection saved{};
  parse_param(json, saved, path);
  correction = {saved.comment,
                saved.tone,
                saved.agreement,
                saved.not_opinion,
                saved.is_opinion,
                saved.is_spam,
                saved.links.value_or(std::vector<LinkCorrection>())};
}

Settings parse_settings(const Json& json, const Discussion& discussion) {
  Settings settings;
  parse_param(json, settings, {.name = "settings"});
  check_index("settings.thread", settings.thread, discussion.thread_count());
  if (settings.group) {
    const Index attribute =
        check_index("settings.group.attribute", settings.group->attribute, discussion.attributes.size());
    check_index("settings.group.value", settings.group->value, discussion.attributes[attribute].values.size());
  }
  check_indexes("settings.excluded", settings.excluded, discussion.author_count());
  for (const Correction& correction : settings.corrections) {
    check_index("settings.corrections[].comment", correction.comment, discussion.size());
    for (const LinkCorrection& link : correction.links)
      check_index("settings.corrections[].links[].target", link.target, correction.comment);
  }
  if (settings.pseudonym_secret && settings.pseudonym_secret->empty())
    throw_invalid_param("settings.pseudonymSecret", "non-empty or null", "");
  return settings;
}

}  // namespace bellwether
