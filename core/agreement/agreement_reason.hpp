#pragma once

#include <cstdint>

#include "sentiment/sentiment_scores.hpp"

namespace bellwether {

/// A kind of evidence about a response. The page translates these names, and docs/agreement.md lists them. The
/// enumerators up to `chorus` index the network's `LinkFeatures`, so changing their order requires retraining.
enum class AgreementRule : std::uint8_t {
  opening,        ///< Starts with a word of assent or dissent.
  answer,         ///< Answers a question, so its yes, no or explanation implies no agreement or disagreement.
  assent,         ///< Contains a phrase of agreement, thanks or "me too".
  rebuttal,       ///< Contains a phrase that denies, corrects or objects.
  attack,         ///< Insults or mocks the target's author.
  second_person,  ///< Addresses the target's author as "you".
  question,       ///< Questions the target.
  quotation,      ///< Quotes the text that it answers.
  concession,     ///< Concedes a point and continues with "but".
  denial,         ///< Negates a term that the target asserts, or asserts one that the target negates.
  wording,        ///< Contains a word that is more frequent in agreement ("too") or disagreement ("actually").
  tone,           ///< Has positive sentiment, or is confrontational with negative sentiment.
  shared_tone,    ///< Has the target's sentiment: both positive, or both negative about a third party.
  opposite_tone,  ///< Has the opposite of the target's sentiment.
  quarrel,        ///< Answers a comment that itself disagrees.
  chorus,         ///< Answers a comment that itself agrees.
  repost,         ///< Forwards the target without adding text.
  word,           ///< Contains a token that no cue covers and that moves the network's output.
  target_text,    ///< Answers a text that moves the network's output.
};

struct AgreementReason {
  AgreementRule rule;
  Cue cue;  ///< A token range of the response, possibly empty, and a value that is positive for agreement.
};

}  // namespace bellwether
