#pragma once

#include <string_view>

// A project file stores the discussion as one record per line: the threads, the authors, then the comments.
//
//     T key
//     P key name is_bot
//     C id parent parent_guessed thread author time clock likes label text [reply_count] [attribute ...]
//
// Fields are tab-separated. In text fields, `\t`, `\n`, `\r` and `\\` are escape sequences. Threads, authors and
// comments are referenced by 0-based index. A boolean is `1` or empty, and a missing value is empty.
//
// Format 2 adds the bracketed fields, which are present only if the header declares them: the reported reply count,
// and for each attribute an index into its values. The records of format 1 are therefore valid in format 2.
namespace bellwether {

/// In a text field, `escaped_characters[i]` is written as a backslash followed by `escape_letters[i]`.
inline constexpr std::string_view escaped_characters = "\t\n\r\\", escape_letters = "tnr\\";

}  // namespace bellwether
