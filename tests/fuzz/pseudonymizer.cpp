#include "privacy/pseudonymizer.hpp"

#include <cstdint>
#include <ranges>

#include "discussion_fixture.hpp"
#include "packed_words.hpp"

/// Uses the first three lines of the input as author names, and the whole input as the text.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace bellwether;
  const std::string input(reinterpret_cast<const char*>(data), size);
  std::vector<CommentRow> rows;
  for (const auto line : input | std::views::split('\n') | std::views::take(3))
    rows.push_back({rows.empty() ? no_index : 0, std::string(line.begin(), line.end()), 0, input});
  const auto discussion = make_discussion(rows);
  const Corpus corpus = tokenize_texts(get_language_data(), discussion->text).finish();
  const Index split_offset = size / 2;
  const Pseudonymizer pseudonymizer(*discussion, corpus, "secret");
  for (Index comment = 0; comment < discussion->size(); ++comment)
    pseudonymizer.pseudonymize_comment(comment, {&split_offset, 1});
  pseudonymizer.pseudonymize_text(input);
  return 0;
}
