#pragma once

#include <span>

#include "discussion/discussion.hpp"
#include "links/links.hpp"
#include "text/content_terms.hpp"

namespace bellwether {

/// Finds the links that authors wrote themselves. Links stay within a thread, and two comments have at most one.
/// - A reply targets the parent comment.
/// - A mention targets the named author's latest earlier comment, unless that author wrote the comment or its parent.
///   In a repost chain only the first name is linked, and only if the comment has no parent.
/// - A quotation targets the first comment with a sentence that starts with the same six tokens, unless the parent
///   contains such a sentence.
/// - `inferred_links`, in any order, follow those of their comment.
///
/// A comment has at most six explicit links, which bounds the effect of mass mentions.
Task<Links> find_explicit_links(const LanguageData& language_data, const Discussion& discussion, const Corpus& corpus,
                                const ContentTerms& content_terms, std::span<const Link> inferred_links = {});

}  // namespace bellwether
