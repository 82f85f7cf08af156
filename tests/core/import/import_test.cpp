#include "import/import.hpp"

#include <gmock/gmock.h>

#include "support/random.hpp"
#include "table/csv_parser.hpp"

namespace bellwether {
namespace {

using testing::ElementsAre;

/// Imports CSV `rows` with the columns `id,parent,thread,author,time,text`.
Discussion import_rows(std::string rows) {
  const std::vector<std::string> names{"id", "parent", "thread", "author", "time", "text"};
  CsvReader reader({',', 1, names, {}, names, "text"});
  reader.read_chunk(std::move(rows), true);
  CommentTable source{&reader.table, "a.csv"};
  source.id = {reader.table.find_column("id")};
  source.parent = {reader.table.find_column("parent")};
  source.thread = {reader.table.find_column("thread")};
  source.author = {reader.table.find_column("author")};
  source.time = {reader.table.find_column("time")};
  source.text = {reader.table.find_column("text")};
  return import_comments({source}, {}, {}).finish();
}

std::string format_unix_time(Index seconds) { return std::to_string(1'700'000'000 + seconds); }

/// Formats the reply tree as `a b<a c<~b`, where `<` precedes a parent and `~` marks an inferred one.
std::string format_tree(const Discussion& discussion) {
  std::string text;
  for (Index i = 0; i < discussion.size(); ++i) {
    text.append(i > 0 ? " " : "").append(discussion.id[i]);
    if (discussion.parent[i] != no_index)
      text.append(discussion.parent_inferred[i] ? "<~" : "<").append(discussion.id[discussion.parent[i]]);
  }
  return text;
}

Index get_diagnostic_count(const Discussion& discussion, DiagnosticCode code) {
  const auto found = std::ranges::find(discussion.diagnostics, code, &Diagnostic::code);
  return found == discussion.diagnostics.end() ? 0 : found->count;
}

TEST(Import, OrdersByTimeThenIdWithParentsFirst) {
  const Discussion discussion =
      import_rows("c10,,t,a,1700000005,x\nc9,,t,a,1700000005,x\nearly,c10,t,b,1700000001,x\nc1,,t,a,1700000009,x\n");
  EXPECT_EQ(format_tree(discussion), "c9 c10 early<c10 c1");
  EXPECT_TRUE(std::ranges::is_sorted(discussion.monotonic_time));
  EXPECT_EQ(discussion.time[2], 1'700'000'001'000);
  EXPECT_EQ(get_diagnostic_count(discussion, DiagnosticCode::replies_before_parents), 1);
}

TEST(Import, PreservesFileOrderWithoutTimes) {
  const Discussion discussion = import_rows("b,,t,a,1,x\na,,t,a,2,x\n");
  EXPECT_EQ(format_tree(discussion), "b a");
  EXPECT_FALSE(discussion.has_times);
  EXPECT_THAT(discussion.monotonic_time, ElementsAre(0, ms_per_minute));
}

TEST(Import, ScopesIdsByThread) {
  const Discussion discussion = import_rows("1,,s,a,,x\n1,,t,b,,y\n2,1,t,c,,z\n3,2,s,c,,z\n");
  EXPECT_THAT(discussion.parent, ElementsAre(no_index, no_index, 1, no_index));
  EXPECT_EQ(get_diagnostic_count(discussion, DiagnosticCode::missing_parents), 1);
}

TEST(Import, LinksToTheNearestRowWhenIdsRestart) {
  EXPECT_EQ(format_tree(import_rows("1,,t,a,,x\n2,1,t,b,,y\n1,,t,c,,z\n2,1,t,d,,w\n")), "1 2<1 1~3 2~4<1~3");
}

TEST(Import, TreatsZeroAsAnIdOnlyWithAnotherTopLevelMarker) {
  EXPECT_EQ(format_tree(import_rows("0,,t,a,,x\n1,0,t,b,,y\n")), "0 1<0");
  EXPECT_EQ(format_tree(import_rows("0,0,t,a,,x\n1,0,t,b,,y\n2,1,t,b,,y\n")), "0 1 2<1");
}

TEST(Import, BreaksEachCycleAtItsEarliestComment) {
  const Discussion discussion =
      import_rows("b,a,t,u,1700000002,x\na,c,t,u,1700000001,x\nc,b,t,u,1700000003,x\nd,c,t,u,1700000000,x\n");
  EXPECT_EQ(format_tree(discussion), "a b<a c<b d<c");
  EXPECT_EQ(get_diagnostic_count(discussion, DiagnosticCode::reply_cycles), 1);
}

TEST(Import, ResolvesNamesUnderTheSameTopLevelComment) {
  EXPECT_EQ(format_tree(import_rows(
                "r,,t,ann,,x\ns,,t,Bo Li,,x\n1,r,t,Bo,,x\n2,r,t,Bo Li,,x\n3,r,t,cy,,@bo li yes\n4,r,t,cy,,@Bo no\n"
                "5,s,t,di,,回复 @cy :嗯\n6,r,t,di,,回复@cy：嗯\n7,r,t,di,,@Bob hm\n8,,t,ed,,@ann look\n")),
            "r s 1<r 2<r 3<~2 4<~1 5<s 6<~4 7<r 8");
}

TEST(Import, IgnoresNamesWhenParentIdsAreNested) {
  EXPECT_EQ(format_tree(import_rows("r,,t,ann,,x\n1,r,t,bo,,x\n2,1,t,cy,,x\n3,r,t,di,,@bo yes\n")), "r 1<r 2<1 3<r");
}

TEST(Import, SortsALongReversedChainWithoutRecursion) {
  constexpr Index size = 70'000;
  std::string rows;
  for (Index i = 0; i < size; ++i)
    rows += "c" + std::to_string(i) + ",c" + std::to_string(i + 1) + ",t,u," + format_unix_time(i) + ",x\n";
  const Discussion discussion = import_rows(rows);
  ASSERT_EQ(discussion.size(), size);
  for (Index i = 1; i < size; ++i) ASSERT_EQ(discussion.parent[i], i - 1);
}

TEST(Import, ShuffledRowsGiveTheSameDiscussion) {
  Random random(3);
  for (const Index size : {1, 2, 50, 70'000}) {
    std::vector<std::string> rows;
    std::vector<Index> parents;
    for (Index i = 0; i < size; ++i) {
      parents.push_back(i > 0 && random.bernoulli(0.7) ? random.uniform_int(i) : no_index);
      const std::string parent = parents[i] == no_index ? "" : "c" + std::to_string(parents[i]);
      rows.push_back("c" + std::to_string(i) + "," + parent + ",t,u" + std::to_string(i % 7) + "," +
                     format_unix_time(i / 3) + ",x\n");
    }
    rows.push_back(rows[0]);
    random.shuffle(rows);
    std::string text;
    for (const std::string& row : rows) text += row;
    EXPECT_EQ(import_rows(text).parent, parents);
  }
}

}  // namespace
}  // namespace bellwether
