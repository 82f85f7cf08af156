#include "interaction/contacts.hpp"

#include "interaction/interaction_graph.hpp"
#include "support/hash_map.hpp"

namespace bellwether {
namespace {

constexpr auto follow_index = static_cast<Index>(ContactKind::follow);

class ContactAccumulator {
 public:
  explicit ContactAccumulator(const Analysis& analysis) : analysis_(analysis) {}

  void add_interaction(Index sender, Index recipient, ContactKind kind) {
    Contact* const contact = get_contact(sender, recipient);
    if (!contact) return;
    Index& count = contact->sent_counts[sender > recipient][static_cast<Index>(kind)];
    count = kind == ContactKind::follow ? 1 : count + 1;
  }

  void add_comment(Index comment, std::span<const Index> copied_authors) {
    const Discussion& discussion = *analysis_.discussion;
    const Index author = discussion.author[comment], parent = discussion.parent[comment];
    const Index parent_author = parent == no_index ? no_index : discussion.author[parent];
    const Links& links = *analysis_.links;
    HashSet<Index> quoted_authors(copied_authors.begin(), copied_authors.end());
    for (const Link& link : links[comment])
      if (link.kind == LinkKind::quotation) quoted_authors.insert(discussion.author[link.to]);
    // If the comment quotes its parent, text by other authors was usually quoted by the parent, so it is a mention.
    const bool quotes_parent = parent_author != no_index && quoted_authors.contains(parent_author);
    for (const Index quoted_author : quoted_authors)
      add_interaction(author, quoted_author,
                      quoted_author == parent_author || !quotes_parent ? ContactKind::quotation : ContactKind::mention);

    for (Index link_index = links.offsets[comment]; link_index < links.offsets[comment + 1]; ++link_index) {
      const Link& link = links.items[link_index];
      const Index target_author = discussion.author[link.to];
      if (!link.is_explicit() || (link.kind != LinkKind::reply && target_author == parent_author)) continue;
      const Index target_parent = discussion.parent[link.to];
      const bool is_comeback =
          link.kind == LinkKind::reply && target_parent != no_index && discussion.author[target_parent] == author;
      const Agreement agreement = (*analysis_.agreement)[link_index];
      if (agreement != Agreement::repost)
        add_response(author, target_author, (*analysis_.agreement_probabilities)[link_index]);
      if (is_comeback) add_interaction(author, target_author, ContactKind::comeback);
      if (link.kind == LinkKind::mention) add_interaction(author, target_author, ContactKind::mention);
      if (agreement == Agreement::agree) add_interaction(author, target_author, ContactKind::agreeing);
      if (agreement == Agreement::disagree) add_interaction(author, target_author, ContactKind::disagreeing);
      if (agreement == Agreement::repost) add_interaction(author, target_author, ContactKind::repost);
      if (agreement == Agreement::neutral && link.kind == LinkKind::reply && !is_comeback && !quotes_parent)
        add_interaction(author, target_author, ContactKind::reply);
    }
  }

  std::vector<Contact> contacts;

 private:
  /// Returns the contact of the two authors, adding it if it is new, or null unless they are distinct and eligible.
  Contact* get_contact(Index sender, Index recipient) {
    if (recipient == no_index || sender == recipient || !analysis_.is_eligible_author(sender) ||
        !analysis_.is_eligible_author(recipient))
      return nullptr;
    const Index low = std::min(sender, recipient), high = std::max(sender, recipient);
    const auto [entry, is_new] = contact_by_author_pair_.try_emplace(make_pair_key(low, high), contacts.size());
    if (is_new) contacts.push_back({{low, high}});
    return &contacts[entry->second];
  }

  void add_response(Index sender, Index recipient, AgreementProbabilities probabilities) {
    Contact* const contact = get_contact(sender, recipient);
    if (!contact) return;
    ++contact->response_count;
    contact->agreement_sum += probabilities.agree;
    contact->disagreement_sum += probabilities.disagree;
  }

  const Analysis& analysis_;
  HashMap<std::uint64_t, Index> contact_by_author_pair_;
};

/// Clears the interactions that are not reciprocated. Returns whether any remain.
bool retain_mutual_interactions(Contact& contact) {
  const bool both_responded = contact.has_responded(0) && contact.has_responded(1),
             both_follow = contact.count_interactions(follow_index) == 2;
  for (ContactKindArray<Index>& counts : contact.sent_counts) {
    if (!both_responded) std::fill_n(counts.begin(), follow_index, 0);
    counts[follow_index] = both_follow;
  }
  if (!both_responded) contact.response_count = 0, contact.agreement_sum = contact.disagreement_sum = 0;
  return both_responded || both_follow;
}

}  // namespace

std::vector<Contact> find_contacts(const Analysis& analysis, const Quotations& quotations,
                                   std::span<const Edge> follows, bool mutual_only) {
  ContactAccumulator accumulator(analysis);
  const JaggedArray<Index> comments_by_author = group_comments_by_author(analysis);
  for (const Index comment : comments_by_author.items)
    accumulator.add_comment(comment, quotations.get_quoted_authors(comment));
  for (const Edge& edge : follows) accumulator.add_interaction(edge.source, edge.target, ContactKind::follow);
  std::vector<Contact> contacts;
  for (Contact& contact : accumulator.contacts)
    if (!mutual_only || retain_mutual_interactions(contact)) contacts.push_back(contact);
  return contacts;
}

JaggedArray<Index> group_endpoints_by_author(std::span<const Contact> contacts, Index author_count) {
  return group_by(2 * contacts.size(), author_count,
                  [&](Index endpoint) { return contacts[endpoint / 2].authors[endpoint % 2]; });
}

}  // namespace bellwether
