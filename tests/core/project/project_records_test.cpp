#include <gtest/gtest.h>

#include <cmath>

#include "discussion_fixture.hpp"
#include "project/record_reader.hpp"
#include "project/record_writer.hpp"

namespace bellwether {
namespace {

std::string serialize_records(const Discussion& discussion) {
  std::string output;
  for (const std::string_view key : discussion.thread_key) write_thread_record(output, key);
  for (Index author = 0; author < discussion.author_count(); ++author)
    write_author_record(output, discussion.authors.key[author], discussion.authors.name[author],
                        discussion.authors.automated[author]);
  for (Index comment = 0; comment < discussion.size(); ++comment)
    write_comment_record(output, discussion, comment, {discussion.id[comment], "", discussion.text[comment]});
  return output;
}

TEST(ProjectRecords, RoundTripWithArbitraryChunkBoundaries) {
  Random random(8);
  std::vector<CommentRow> rows = generate_random_rows(random, 60, 9, 2);
  rows[3].text = "tab\tline\nreturn\r\\t\\";
  const auto discussion = make_discussion(rows);
  discussion->time[4] = no_time;
  discussion->parent_inferred[5] = discussion->authors.automated[1] = true;
  for (Index comment = 0; comment < 60; ++comment) discussion->likes.push_back(comment ? random.normal() * 1e4 : NAN);
  const std::string bytes = serialize_records(*discussion);

  RecordReader reader({}, {60, true, false});
  for (std::size_t offset = 0, size; offset < bytes.size(); offset += size)
    reader.read_chunk(bytes.substr(offset, size = random.uniform_int(90)));
  const auto restored = reader.finish();
  EXPECT_EQ(serialize_records(*restored), bytes);
  EXPECT_EQ(restored->text, discussion->text);
  EXPECT_EQ(restored->time, discussion->time);
  EXPECT_EQ(restored->parent, discussion->parent);
  EXPECT_TRUE(std::ranges::equal(std::span(restored->likes).subspan(1), std::span(discussion->likes).subspan(1)));
}

TEST(ProjectRecords, RejectsMalformedOrInconsistentRecords) {
  const auto read_records = [](std::string trailing_records) {
    std::ranges::replace(trailing_records, '|', '\t');
    RecordReader reader({}, {2, true, false});
    reader.read_chunk("T\tt\nP\tk\tn\t\nC\ta\t\t\t0\t0\t5\t5\t\t\tfirst\n" + trailing_records);
    return reader.finish();
  };
  EXPECT_EQ(read_records("C|b|0||0||6|6|1||text\n")->size(), 2);
  for (const char* trailing_records :
       {"", "C|b|0||0||6|6|1||text", "C|b|1||0||6|6|1||text\n", "C|b|0||1||6|6|1||text\n", "C|b|0||0|1|6|6|1||text\n",
        "C|b|0||0||6|4|1||text\n", "C|b|0||0||9e9|6|1||text\n", "C|b|0||0||6|6|inf||text\n",
        "C|b|0||0||6|6|1||text\\\n", "C|b|0||0||6|6|1||te|xt\n", "T|unused\nC|b|0||0||6|6|1||text\n", "X\n"})
    EXPECT_THROW(read_records(trailing_records), InputError) << trailing_records;
}

}  // namespace
}  // namespace bellwether
