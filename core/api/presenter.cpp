#include "api/presenter.hpp"

#include <algorithm>
#include <utility>

#include "privacy/pseudonymizer.hpp"
#include "support/ascii.hpp"

namespace bellwether {

void Presenter::reuse_pseudonyms(const Presenter& previous) {
  if (previous.analysis_.settings.pseudonym_secret == analysis_.settings.pseudonym_secret &&
      previous.analysis_.discussion == analysis_.discussion && previous.analysis_.corpus == analysis_.corpus)
    pseudonymizer_ = previous.pseudonymizer_;
}

const Pseudonymizer& Presenter::get_pseudonymizer() const {
  if (!pseudonymizer_)
    pseudonymizer_ = std::make_shared<const Pseudonymizer>(*analysis_.discussion, *analysis_.corpus,
                                                           *analysis_.settings.pseudonym_secret);
  return *pseudonymizer_;
}

std::string Presenter::get_author_name(Index author) const {
  if (uses_pseudonyms()) return get_pseudonymizer().get_author_pseudonym(author);
  return std::string(analysis_.discussion->authors.name[author]);
}

std::string Presenter::get_author_key(Index author) const {
  const std::string_view key = analysis_.discussion->authors.key[author];
  return uses_pseudonyms() ? get_pseudonymizer().pseudonymize_key(key) : std::string(key);
}

std::string Presenter::get_comment_id(Index comment) const {
  return uses_pseudonyms() ? 'c' + std::to_string(comment + 1) : std::string(analysis_.discussion->id[comment]);
}

std::string Presenter::get_thread_key(Index thread) const {
  const std::string_view key = analysis_.discussion->thread_key[thread];
  if (!uses_pseudonyms()) return std::string(key);
  const bool is_title = !key.contains("://") && (key.contains(' ') || !std::ranges::all_of(key, is_ascii));
  return 't' + std::to_string(thread + 1) + (is_title ? ' ' + pseudonymize_text(key) : "");
}

std::string Presenter::get_term_text(Index term) const {
  return pseudonymize_text(analysis_.corpus->vocabulary.text(term));
}

bool Presenter::is_term_hidden(Index term) const {
  if (!uses_pseudonyms()) return false;
  const std::string_view text = analysis_.corpus->vocabulary.text(term);
  return get_pseudonymizer().is_name_fragment(term) || pseudonymize_text(text) != text;
}

std::string Presenter::get_comment_text(Index comment) const {
  if (!uses_pseudonyms()) return std::string(analysis_.discussion->text[comment]);
  return std::move(get_pseudonymizer().pseudonymize_comment(comment).front());
}

std::vector<std::string> Presenter::split_comment_text(Index comment, std::span<const Index> offsets) const {
  const std::string_view text = analysis_.discussion->text[comment];
  if (uses_pseudonyms()) return get_pseudonymizer().pseudonymize_comment(comment, offsets);
  std::vector<std::string> segments;
  Index begin = 0;
  for (const Index end : offsets) {
    segments.emplace_back(text.substr(begin, end - begin));
    begin = end;
  }
  segments.emplace_back(text.substr(begin));
  return segments;
}

std::string Presenter::pseudonymize_text(std::string_view text) const {
  return uses_pseudonyms() ? get_pseudonymizer().pseudonymize_text(text) : std::string(text);
}

Diagnostic Presenter::pseudonymize_diagnostic(Diagnostic diagnostic) const {
  if (!uses_pseudonyms()) return diagnostic;
  for (auto& [name, value] : diagnostic.values) {
    // Exporters name a file after the account or the post.
    const bool is_file_name = name == "file" || diagnostic.code == DiagnosticCode::skipped_tables ||
                              diagnostic.code == DiagnosticCode::hidden_sheets ||
                              diagnostic.code == DiagnosticCode::caption_tables;
    const std::string replacement = is_file_name ? "(file)" : pseudonymize_text(value);
    if (const std::size_t offset = diagnostic.message.find(value); !value.empty() && offset != std::string::npos)
      diagnostic.message.replace(offset, value.size(), replacement);
    value = replacement;
  }
  return diagnostic;
}

}  // namespace bellwether
