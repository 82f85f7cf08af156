#include <gmock/gmock.h>

#include "discussion_fixture.hpp"
#include "packed_words.hpp"
#include "pipeline/pipeline.hpp"
#include "stance/author_vectors.hpp"
#include "stance/phrase_model.hpp"
#include "stance/stance_analysis.hpp"
#include "stance/stance_statistics.hpp"
#include "support/error.hpp"

namespace bellwether {
namespace {

using enum ContactKind;

Index to_index(ContactKind kind) { return static_cast<Index>(kind); }

struct StanceFixture {
  Analysis analysis;
  StanceFeatures features;
  std::vector<Contact> contacts;

  explicit StanceFixture(const std::vector<CommentRow>& rows, const std::vector<Edge>& follows = {},
                         const Settings& settings = {})
      : analysis(run_pipeline(get_language_data(), make_discussion(rows), settings).finish()),
        features(extract_stance_features(get_language_data(), analysis).finish()),
        contacts(find_contacts(analysis, features.quotations, follows, false)) {}

  StanceInputs get_inputs() const { return {features.phrases, contacts}; }
};

constexpr Index debate_author_count = 120;

struct DebateParameters {
  double ally_reply_probability;                   ///< That a reply is to an ally.
  double stance_word_probability;                  ///< That a word is specific to the author's stance.
  std::array<double, 2> comeback_probabilities{};  ///< Of replying back to an ally, and to an opponent.
};

/// Each author starts a thread, in index order, so author i has stance i % 2. Then the authors reply to each other.
std::vector<CommentRow> generate_debate(DebateParameters parameters, std::uint64_t seed) {
  Random random(seed);
  std::vector<CommentRow> rows;
  const auto add_comment = [&](Index author, Index parent) {
    std::string text;
    for (int word = 0; word < 4; ++word)
      text += (random.bernoulli(parameters.stance_word_probability) ? author % 2 ? "con" : "pro" : "any") +
              std::string(3, char('a' + random.uniform_int(26))) + " ";
    rows.push_back({parent, "p" + std::to_string(author), double(rows.size()), text,
                    parent == no_index ? author : rows[parent].thread});
  };
  for (Index author = 0; author < debate_author_count; ++author) add_comment(author, no_index);
  for (Index reply = 0; reply < 6 * debate_author_count; ++reply) {
    const Index author = reply % debate_author_count,
                target = 2 * random.uniform_int(debate_author_count / 2) +
                         (author + !random.bernoulli(parameters.ally_reply_probability)) % 2;
    add_comment(author, target);
    if (random.bernoulli(parameters.comeback_probabilities[(author + target) % 2]))
      add_comment(target, rows.size() - 1);
  }
  return rows;
}

std::vector<Index> label_first_authors(Index count) {
  std::vector<Index> labels(debate_author_count, no_index);
  for (Index author = 0; author < count; ++author) labels[author] = author % 2;
  return labels;
}

double compute_accuracy(const StanceEstimates& estimates) {
  double correct_count = 0, unlabeled_count = 0;
  for (Index author = 0; author < debate_author_count; ++author)
    if (estimates.labels[author] == no_index)
      ++unlabeled_count, correct_count += estimates.get_stance(author) == author % 2;
  return correct_count / unlabeled_count;
}

StanceEstimates infer_from_labels(const StanceFixture& fixture, StanceMethod method = StanceMethod::refined,
                                  Index label_count = 30) {
  return infer_stances(fixture.get_inputs(), label_first_authors(label_count), method).finish();
}

TEST(Stance, LearnsWhetherRepliesJoinAlliesOrOpponents) {
  for (const double ally_reply_probability : {0.12, 0.88})
    for (const std::uint64_t seed : {1, 2}) {
      const StanceFixture fixture(generate_debate({ally_reply_probability, 0}, seed));
      for (const StanceMethod method : {StanceMethod::refined, StanceMethod::counts, StanceMethod::sample_rank}) {
        const StanceEstimates estimates = infer_from_labels(fixture, method);
        EXPECT_EQ(estimates.couplings[to_index(reply)] > 0, ally_reply_probability > 0.5);
        EXPECT_GT(compute_accuracy(estimates), method == StanceMethod::refined ? 0.93 : 0.7)
            << ally_reply_probability << " " << int(method);
      }
      EXPECT_LT(compute_accuracy(infer_from_labels(fixture, StanceMethod::vote)), 0.65);
    }
}

TEST(Stance, UsesTextWhenLinksAreUninformative) {
  const StanceFixture fixture(generate_debate({0.5, 0.4}, 3));
  EXPECT_GT(compute_accuracy(infer_from_labels(fixture)), 0.93);
  EXPECT_GT(compute_accuracy(infer_from_labels(fixture, StanceMethod::vote)), 0.85);
  EXPECT_GT(
      cross_validate_stances(fixture.get_inputs(), label_first_authors(30), StanceMethod::refined).finish().accuracy(),
      0.9);
}

TEST(Stance, UsesFollows) {
  Random random(4);
  std::vector<Edge> follows;
  for (Index i = 0; i < 5 * debate_author_count; ++i)
    follows.push_back(
        {i % debate_author_count, 2 * random.uniform_int(debate_author_count / 2) + (i + random.bernoulli(0.1)) % 2});
  const StanceEstimates estimates = infer_from_labels(StanceFixture(generate_debate({0.5, 0}, 4), follows));
  EXPECT_GT(compute_accuracy(estimates), 0.93);
  EXPECT_GT(estimates.couplings[to_index(follow)], 0.2);
}

TEST(Stance, RequiresTwoLabelsPerStance) {
  EXPECT_NO_THROW(validate_stance_labels(std::vector<Index>{0, 1, no_index, 1, 0}));
  EXPECT_THAT([] { validate_stance_labels(std::vector<Index>{0, 0, 0}); },
              testing::Throws<InputError>(testing::Field(&InputError::code, ErrorCode::one_side)));
  EXPECT_THAT([] { validate_stance_labels(std::vector<Index>{0, 0, 1}); },
              testing::Throws<InputError>(testing::Field(&InputError::code, ErrorCode::too_few_people)));
}

TEST(SpectralPartition, RecoversPlantedGroups) {
  const std::vector<CommentRow> rows = generate_debate({0.3, 0.1, {0, 0.8}}, 5);
  // The agreement classifier's output is arbitrary for pseudowords. Neutral labels leave the comebacks as the signal.
  Settings settings;
  for (Index comment = debate_author_count; comment < rows.size(); ++comment)
    settings.corrections.push_back({.comment = comment, .agreement = Agreement::neutral});
  const SpectralPartition partition = find_spectral_partition(StanceFixture(rows, {}, settings).get_inputs()).finish();
  ASSERT_EQ(partition.outcome, PartitionOutcome::significant);
  EXPECT_GT(std::abs(compute_accuracy(partition.estimates) - 0.5), 0.45);
}

TEST(SpectralPartition, RejectsRandomDisputes) {
  for (const std::uint64_t seed : {1, 2, 3, 4})
    EXPECT_EQ(find_spectral_partition(StanceFixture(generate_debate({0.5, 0, {0.6, 0.6}}, seed)).get_inputs())
                  .finish()
                  .outcome,
              PartitionOutcome::not_significant);
  EXPECT_EQ(find_spectral_partition(StanceFixture({{no_index, "ann", 0}}).get_inputs()).finish().outcome,
            PartitionOutcome::too_few_disputes);
}

/// Returns contacts among 120 authors, of whom the first `minority_count` form one group. A pair disagrees with
/// probability `disagreement_rates[is_across_groups]` and otherwise agrees.
std::vector<Contact> generate_contacts(Index minority_count, std::array<double, 2> disagreement_rates,
                                       std::uint64_t seed) {
  Random random(seed);
  std::vector<Contact> contacts;
  for (Index low = 0; low < debate_author_count; ++low)
    for (Index high = low + 1; high < debate_author_count; ++high) {
      if (!random.bernoulli(0.08)) continue;
      const bool disagrees = random.bernoulli(disagreement_rates[low < minority_count && high >= minority_count]);
      Contact& contact = contacts.emplace_back(Contact{.authors = {low, high}, .response_count = 2});
      contact.sent_counts[0][to_index(disagrees ? disagreeing : agreeing)] = 2;
      contact.sent_counts[0][to_index(comeback)] = disagrees;
      (disagrees ? contact.disagreement_sum : contact.agreement_sum) = disagrees ? 1.8F : 0.6F;
    }
  return contacts;
}

AuthorPhrases create_empty_phrases() {
  std::vector<CommentRow> rows;
  for (Index author = 0; author < debate_author_count; ++author)
    rows.push_back({no_index, "p" + std::to_string(author), 0});
  return StanceFixture(rows).features.phrases;
}

TEST(SpectralPartition, HasFewFalsePositivesAndRecoversGroupsOfUnequalSize) {
  const AuthorPhrases phrases = create_empty_phrases();
  int false_positive_count = 0, recovered_count = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const auto random_contacts = generate_contacts(24, {0.6, 0.6}, seed),
               planted_contacts = generate_contacts(24, {0.1, 0.9}, seed);
    false_positive_count +=
        find_spectral_partition({phrases, random_contacts}).finish().outcome == PartitionOutcome::significant;
    const SpectralPartition partition = find_spectral_partition({phrases, planted_contacts}).finish();
    if (partition.outcome != PartitionOutcome::significant) continue;
    Index error_count = 0;
    for (Index author = 0; author < debate_author_count; ++author)
      error_count += partition.estimates.get_stance(author) != (author < 24 ? stance_against : stance_for);
    recovered_count += error_count <= 12;  // Groups of equal size would misplace at least 36 authors.
  }
  EXPECT_EQ(false_positive_count, 0);
  EXPECT_GE(recovered_count, 9);
}

TEST(Stance, LabelAccuracyIsSubstantialOnlyIfTheLabelsArePredictable) {
  const StanceFixture fixture(generate_debate({0.2, 0.3}, 7));
  std::vector<Index> labels = label_first_authors(40);
  const auto is_substantial = [&] {
    return estimate_label_accuracy(infer_stances(fixture.get_inputs(), labels, StanceMethod::refined).finish())
        .is_substantial();
  };
  EXPECT_TRUE(is_substantial());
  Random random(1);
  int false_positive_count = 0;
  for (int sample = 0; sample < 20; ++sample) {
    random.shuffle(labels);
    false_positive_count += is_substantial();
  }
  EXPECT_LE(false_positive_count, 1);
}

TEST(AuthorVectors, ScoreEachAuthorWithoutTheirOwnLabel) {
  const std::vector<WordVector> vectors{{1, 0}, {1, 1}, {-1, 0}, {0, -1}};
  EXPECT_THAT(score_author_vectors(vectors, std::array{1.0, 1.0, -1.0, -1.0}), testing::ElementsAre(2, 3, -2, -1));
}

TEST(Stance, UsesWordVectorsWhenAuthorsShareNoPhrases) {
  const std::array<std::string, 16> words{"football",   "rice",  "basketball", "bread",   "soccer",   "cheese",
                                          "hockey",     "soup",  "tennis",     "noodles", "baseball", "butter",
                                          "volleyball", "pasta", "rugby",      "salad"};
  std::vector<CommentRow> rows;
  for (const std::string& word : words) rows.push_back({no_index, "p" + std::to_string(rows.size()), 0, word});
  const StanceFixture fixture(rows);
  ASSERT_TRUE(fixture.features.phrases.phrases.empty());
  std::vector<Index> labels = label_first_authors(8);
  labels.resize(words.size());
  const StanceEstimates estimates = infer_stances(fixture.get_inputs(), labels, StanceMethod::refined).finish();
  Index correct_count = 0;
  for (Index author = 8; author < words.size(); ++author) correct_count += estimates.get_stance(author) == author % 2;
  EXPECT_GE(correct_count, 7U);
}

TEST(PhraseModel, ScoresEachAuthorWithoutTheirOwnLabel) {
  const StanceFixture fixture(generate_debate({0.5, 0.3}, 6));
  std::vector<double> polarities(debate_author_count);
  for (Index author = 0; author < 40; ++author) polarities[author] = author % 2 ? -1 : 1;
  PhraseModel with_label(fixture.features.phrases, polarities);
  polarities[7] = 0;
  PhraseModel without_label(fixture.features.phrases, polarities);
  EXPECT_THAT(with_label.compute_phrase_weights(7),
              testing::Pointwise(testing::FloatNear(1e-5), without_label.compute_phrase_weights(7)));
}

TEST(StanceStatistics, HomophilyAndBridgesMatchManualCalculation) {
  std::vector<Contact> contacts{{{0, 1}}, {{0, 3}}, {{0, 4}}, {{2, 3}}, {{4, 5}}};
  for (Contact& contact : contacts) contact.sent_counts[0][to_index(disagreeing)] = 2;
  const std::vector<Index> stances{0, 0, 0, 1, 1, no_index};
  const Homophily homophily = measure_homophily(contacts, stances, no_index);
  EXPECT_EQ(homophily.link_count, 4U);
  EXPECT_DOUBLE_EQ(homophily.same_if_linked, 1.0 / 4);
  EXPECT_DOUBLE_EQ(homophily.same_by_chance, 4.0 / 10);
  EXPECT_DOUBLE_EQ(homophily.linked_if_same, 1.0 / 4);
  EXPECT_DOUBLE_EQ(homophily.linked_if_different, 3.0 / 6);
  EXPECT_EQ(measure_homophily(contacts, stances, to_index(follow)).link_count, 0U);
  EXPECT_THAT(find_bridge_authors(contacts, stances, 5),
              testing::ElementsAre(testing::FieldsAre(0, 2, 1, 0, 4), testing::FieldsAre(2, 1, 0, 0, 2)));
}

}  // namespace
}  // namespace bellwether
