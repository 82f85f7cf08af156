#pragma once

#include "agreement/agreement_classifier.hpp"
#include "agreement/agreement_explanation.hpp"
#include "agreement/link_features.hpp"
#include "text/corpus_fixture.hpp"

namespace bellwether {

inline const std::string claim = "The library should open on Sundays.";
inline const std::string chinese_claim = "图书馆周日应该开门。";

/// A thread in which every text after the first links to the first.
struct ThreadFixture {
  explicit ThreadFixture(const std::vector<std::string>& texts, LinkKind kind = LinkKind::reply)
      : corpus(make_corpus(texts)),
        sentiment(score_sentiment(corpus, Lexicon(get_language_data(), corpus, {})).finish().labels) {
    for (Index comment = 0; comment < texts.size(); ++comment) {
      if (comment > 0) links.items.push_back({comment, 0, 1, kind, true});
      links.end_row();
    }
  }

  LinkAgreements classify_links() const {
    const CommentEncodings encodings = encode_comments(get_language_data(), corpus).finish();
    return classify_agreement(get_language_data(), corpus, encodings, sentiment, links).finish();
  }
  AgreementExplanation explain_link(Index link = 0) const {
    return explain_agreement(get_language_data(), corpus, sentiment, links.items[link]);
  }

  Corpus corpus;
  std::vector<Sentiment> sentiment;
  Links links;
};

}  // namespace bellwether
