#include "interaction/contacts.hpp"

#include <gmock/gmock.h>

#include "discussion_fixture.hpp"
#include "packed_words.hpp"
#include "pipeline/pipeline.hpp"

namespace bellwether {
namespace {

using enum ContactKind;

struct ContactsFixture {
  Analysis analysis;
  Quotations quotations;
  std::vector<Contact> contacts;

  ContactsFixture(const std::vector<CommentRow>& rows, const std::vector<Edge>& follows, bool mutual_only = false)
      : analysis(run_pipeline(get_language_data(), make_discussion(rows), {}).finish()),
        quotations(find_quotations(analysis).finish()),
        contacts(find_contacts(analysis, quotations, follows, mutual_only)) {}
};

const std::vector<CommentRow> argument_rows{
    {no_index, "ann", 0, "The library should open on every single Sunday in winter."},
    {0, "bo", 1, "The library should open on every single Sunday in winter. Heating costs money."},
    {1, "ann", 2, "Grants cover heating."},
    {0, "cy", 3, "Buses run hourly."},
    {no_index, "di", 4, "The library should open on every single Sunday in winter."},
};

TEST(Contacts, ClassifyEachInteractionKind) {
  const ContactsFixture fixture(argument_rows, {{2, 3}, {2, 3}});
  const auto count_sent = [&](Index sender, Index recipient, ContactKind kind) {
    for (const Contact& contact : fixture.contacts)
      if (contact.authors == std::array{std::min(sender, recipient), std::max(sender, recipient)})
        return contact.sent_counts[sender > recipient][std::to_underlying(kind)];
    return 0U;
  };
  EXPECT_EQ(count_sent(1, 0, quotation), 1U);
  EXPECT_EQ(count_sent(0, 1, comeback), 1U);
  EXPECT_EQ(count_sent(2, 0, reply), 1U);
  EXPECT_EQ(count_sent(2, 3, follow), 1U);
  EXPECT_EQ(count_sent(1, 0, reply) + count_sent(0, 1, reply) + count_sent(3, 2, follow), 0U);
  EXPECT_TRUE(fixture.quotations.get_quoted_authors(4).empty());
}

TEST(Quotations, OwnWordsAfterAQuotationAreOriginal) {
  const ContactsFixture fixture(argument_rows, {});
  std::vector<std::string_view> terms;
  for (const Index term : fixture.quotations.original_terms[fixture.quotations.row_by_comment[1]])
    terms.push_back(fixture.analysis.corpus->vocabulary.text(term));
  EXPECT_THAT(terms, testing::ElementsAre("heating", "costs", "money"));
}

TEST(Contacts, MutualOnlyKeepsReciprocatedInteractions) {
  const ContactsFixture fixture(argument_rows, {{2, 3}, {1, 3}, {3, 1}}, true);
  ASSERT_EQ(fixture.contacts.size(), 2U);
  EXPECT_EQ(fixture.contacts[0].authors, (std::array<Index, 2>{0, 1}));
  EXPECT_EQ(fixture.contacts[1].authors, (std::array<Index, 2>{1, 3}));
}

}  // namespace
}  // namespace bellwether
