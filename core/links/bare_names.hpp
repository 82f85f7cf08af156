#pragma once

#include <vector>

#include "discussion/discussion.hpp"
#include "links/links.hpp"
#include "text/corpus.hpp"

namespace bellwether {

/// Finds authors' names written without an `@`, and returns a mention link from each to the named author's latest
/// earlier comment in the thread. A name that opens a comment as an address (`Ann: …`) is set to `TokenSource::prefix`
/// in `corpus`, so that its words carry no sentiment or topic.
///
/// A name counts if it mixes letters with digits or underscores, if it opens a sentence and a separator follows, or if
/// it is next to a phrase of words/address.txt. A name is a common word, and never counts, if it is a function word or
/// if over a third of those uses precede the author's first comment in the thread.
///
/// Only comments that do not reply to another response are read, and only if they are the majority: elsewhere the file
/// already states who answered whom.
Task<std::vector<Link>> find_bare_name_links(const LanguageData& language_data, const Discussion& discussion,
                                             Corpus& corpus);

}  // namespace bellwether
