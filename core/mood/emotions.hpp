#pragma once

#include "mood/mood.hpp"
#include "text/phrase_matcher.hpp"

namespace bellwether {

/// Each emotion but `neutral` has a word list of the same name in each language, under words/emotion/.
enum class Emotion : std::uint8_t { joy, anger, sadness, fear, surprise, disgust, neutral };

/// Labels each comment with the emotion that has the most matches in the author's own text; a tie goes to the latest
/// match, and a comment without matches is neutral. Negated matches are ignored, and `?!` counts as surprise.
Task<MoodLabels> classify_emotions(const LanguageData& language_data, const Corpus& corpus);

}  // namespace bellwether
