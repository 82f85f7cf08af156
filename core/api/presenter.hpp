#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/analysis.hpp"

namespace bellwether {

class Pseudonymizer;

/// The only path by which user strings leave the engine, so that one setting replaces every name with a pseudonym.
/// Construction is free: pseudonyms are generated when the first string is requested.
class Presenter {
 public:
  explicit Presenter(const Analysis& analysis) : analysis_(analysis) {}

  bool uses_pseudonyms() const { return analysis_.settings.pseudonym_secret.has_value(); }
  /// Shares the pseudonyms of `previous` if it has the same corpus and secret.
  void reuse_pseudonyms(const Presenter& previous);

  std::string get_author_name(Index author) const;
  std::string get_author_key(Index author) const;
  /// An id identifies the comment, and so its author, on the platform. Under pseudonyms, ids are `c1`, `c2` and so on.
  std::string get_comment_id(Index comment) const;
  /// Under pseudonyms, returns `t1`, `t2` and so on, followed by the pseudonymized key if that is a title.
  std::string get_thread_key(Index thread) const;
  std::string get_term_text(Index term) const;
  /// Returns whether `term` is all or part of a hidden name. Omit such terms from keyword lists.
  bool is_term_hidden(Index term) const;
  std::string get_comment_text(Index comment) const;
  /// Splits the text at `offsets`, ascending byte offsets into the original, into `offsets.size() + 1` segments.
  /// A pseudonym belongs to the segment in which its name starts.
  std::vector<std::string> split_comment_text(Index comment, std::span<const Index> offsets) const;
  /// For any other string that may contain a name, such as a label. Without pseudonyms, returns `text`.
  std::string pseudonymize_text(std::string_view text) const;
  Diagnostic pseudonymize_diagnostic(Diagnostic diagnostic) const;

 private:
  const Pseudonymizer& get_pseudonymizer() const;

  const Analysis& analysis_;
  mutable std::shared_ptr<const Pseudonymizer> pseudonymizer_;
};

}  // namespace bellwether
