#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "agreement/agreement.hpp"
#include "discussion/periods.hpp"
#include "sentiment/sentiment_scores.hpp"

namespace bellwether {

/// Selects the ranking algorithm and the sentiment and agreement rules that it uses.
enum class Preset : std::uint8_t {
  reach,  ///< rank/reach_rank.hpp. Named "default" outside the core.
  paper,  ///< rank/opinion_rank.hpp, after Huang, Yu and Karimi (2014).
};

/// The user's overrides for the link from a corrected comment to `target`. Ignored while no such link exists.
struct LinkCorrection {
  Index target;
  std::optional<Agreement> agreement;
  std::optional<bool> concedes;

  bool operator==(const LinkCorrection&) const = default;
};

/// The user's overrides for one comment.
struct Correction {
  Index comment;
  std::optional<Sentiment> sentiment;  ///< Its key in the settings JSON is `tone`.
  std::optional<Agreement> agreement;  ///< Applies to `find_default_link`, unless `links` overrides it.
  bool not_opinion = false;            ///< If set, the comment receives no points.
  bool is_opinion = false;             ///< If set, the comment's opinion weight is 1.
  bool is_spam = false;                ///< If set, the comment neither contributes nor receives points.
  std::vector<LinkCorrection> links;

  bool operator==(const Correction&) const = default;
};

/// The analysis settings. wasm/protocol/settings.ts documents the meaning and range of each. The API parses this
/// struct by reflection, so it must remain an aggregate whose members are the snake_case forms of the keys there.
struct Settings {
  Preset preset = Preset::reach;
  PeriodMethod cut = PeriodMethod::bursts;
  std::optional<Index> periods;
  std::vector<PeriodOptions::Boundary> boundaries;
  std::optional<Index> thread;
  std::optional<GroupFilter> group;
  std::optional<Time> from;
  std::optional<Time> to;
  bool since_thread_began = false;
  std::optional<double> half_life_hours;
  bool use_likes = true;
  double radius = 0.09;
  std::vector<Index> excluded;
  std::vector<CustomWord> words;
  std::vector<Correction> corrections;
  std::optional<std::string> model;  ///< The contents of a sentiment model file.
  std::optional<std::string> pseudonym_secret;

  bool operator==(const Settings&) const = default;
};

/// Returns the settings that select the scope and divide it into periods.
PeriodOptions get_period_options(const Settings& settings);

}  // namespace bellwether
