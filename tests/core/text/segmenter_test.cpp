#include "text/segmenter.hpp"

#include <gtest/gtest.h>

#include "support/utf8.hpp"
#include "text/corpus_fixture.hpp"

namespace bellwether {
namespace {

std::string segment_text(const std::string& text, const std::vector<std::string>& custom_words = {}) {
  const Corpus corpus = make_corpus({text}, custom_words);
  return join_terms(corpus, corpus.tokens[0]);
}

int get_word_cost(std::string_view word) {
  const DictionaryNode* node = nullptr;
  for (std::size_t offset = 0; offset < word.size(); offset += 3) {
    const auto label = get_language_data().characters()[decode_utf8(&word[offset]).value].code;
    node = get_language_data().dictionary() + (node ? node->base : DictionaryNode::root_base) + label;
    if (node->label != label) return DictionaryNode::not_a_word;
  }
  return node->cost;
}

int compute_min_cost_by_brute_force(std::string_view text) {
  int best = text.empty() ? 0 : 1 << 30;
  for (std::size_t size = 3; size <= text.size(); size += 3)
    best = std::min(best, get_word_cost(text.substr(0, size)) + compute_min_cost_by_brute_force(text.substr(size)));
  return best;
}

TEST(Segmenter, ResolvesOverlappingWords) {
  EXPECT_EQ(segment_text("研究生命的起源"), "研究 生命 的 起源");
  EXPECT_EQ(segment_text("他是研究生"), "他 是 研究生");
  EXPECT_EQ(segment_text("中华人民共和国成立"), "中华人民共和国 成立");
  EXPECT_EQ(segment_text("队友给力"), "队友 给力");
}

TEST(Segmenter, FindsTheMinimumCostSegmentation) {
  const std::string_view characters = "中国人民大学生活动物理发展开心情不好看上海龘";
  Random random(2);
  for (int iteration = 0; iteration < 300; ++iteration) {
    std::string text;
    for (Index fragment_count = 1 + random.uniform_int(3); fragment_count > 0; --fragment_count)
      text += characters.substr(3 * random.uniform_int(characters.size() / 3), 3 * (1 + random.uniform_int(3)));
    Segmenter::Run run;
    Segmenter(get_language_data()).segment(text.c_str(), run);
    ASSERT_EQ(run.size() * 3, text.size());
    int cost = 0;
    for (unsigned offset = 0; offset < run.size(); offset += run.get_word_length(offset))
      cost += get_word_cost(text.substr(3 * offset, 3 * run.get_word_length(offset)));
    ASSERT_EQ(cost, compute_min_cost_by_brute_force(text)) << text;
  }
}

TEST(Segmenter, PrefersCustomWordsToTheDictionary) {
  EXPECT_EQ(segment_text("研究生命的起源", {"生命的"}), "研究 生命的 起源");
  EXPECT_EQ(segment_text("这是龘靐齉吗", {"ok 龘靐齉!"}), "这 是 龘靐齉 吗");
  EXPECT_EQ(segment_text("研究", {"究"}), "研究");
}

TEST(Segmenter, PreservesEveryCharacterOfALongRun) {
  std::string text;
  for (unsigned i = 0; i < Segmenter::max_run_length; ++i) text += "图书馆";
  std::string joined = segment_text(text);
  std::erase(joined, ' ');
  EXPECT_EQ(joined, text);
}

}  // namespace
}  // namespace bellwether
