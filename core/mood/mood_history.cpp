#include "mood/mood_history.hpp"

#include <cmath>

namespace bellwether {
namespace {

/// In units of the median interval between one author's observations.
constexpr std::array half_lives{1.0, 6.0, 200.0};
constexpr std::size_t max_recent_contact_count = 8;

/// The log comment count, the mean log length, and the fractions of comments with an exclamation and a question mark.
using WritingStyle = std::array<float, 4>;

// A feature row consists of blocks with one column per mood, followed by scalar columns.
constexpr Index own_block_count = 3 + half_lives.size(), block_count = own_block_count + half_lives.size();
constexpr Index style_column_count = std::tuple_size_v<WritingStyle>, scalar_column_count = 1 + 3 * style_column_count;

WritingStyle compute_writing_style(const Discussion& discussion, std::span<const Index> comments) {
  const auto count = static_cast<float>(comments.size());
  WritingStyle style{std::log(count)};
  for (const Index comment : comments) {
    const std::string_view text = discussion.text[comment];
    style[1] += (std::log1p(static_cast<float>(text.size())) - 4) / count;
    style[2] += (text.contains('!') || text.contains("！")) / count;
    style[3] += (text.contains('?') || text.contains("？")) / count;
  }
  return style;
}

class MoodHistory {
 public:
  MoodHistory(Index author_count, Index mood_count)
      : mood_count_(mood_count),
        states_(author_count),
        decayed_counts_(author_count, half_lives.size() * mood_count),
        mood_counts_(author_count, mood_count),
        global_counts_(mood_count, 1) {}

  Index get_last_mood(Index author) const { return states_[author].mood; }

  void record_contacts(const InteractionGraph& graph, Index comment) {
    for (const Index addressee : graph.addressees[comment])
      add_recent_contact(graph.author[comment], addressee), add_recent_contact(addressee, graph.author[comment]);
  }

  void record_observation(const MoodObservation& observation, double time, std::span<const Index> comments,
                          const MoodLabels& moods, WritingStyle style) {
    AuthorState& state = states_[observation.author];
    for (std::size_t scale = 0; scale < half_lives.size(); ++scale) {
      const std::span<float> decayed_counts =
          decayed_counts_[observation.author].subspan(scale * mood_count_, mood_count_);
      const float decay = compute_decay(state, time, scale);
      for (float& weight : decayed_counts) weight *= decay;
      for (const Index comment : comments)
        decayed_counts[moods.by_comment[comment]] += 1.0F / static_cast<float>(comments.size());
    }
    ++mood_counts_[observation.author][observation.mood], ++global_counts_[observation.mood];
    state.mood = observation.mood, state.time = time, state.style = style;
  }

  void append_features(Index author, double time, WritingStyle current_style, FeatureMatrix& features) const {
    const AuthorState& state = states_[author];
    std::vector<float>& row = features.values;
    const float recency = compute_decay(state, time, 1);
    for (const float weight : {1.0F, recency})
      for (Index mood = 0; mood < mood_count_; ++mood) row.push_back(mood == state.mood ? weight : 0);
    const float global_total = std::reduce(global_counts_.begin(), global_counts_.end());
    const float own_total = std::reduce(mood_counts_[author].begin(), mood_counts_[author].end());
    for (Index mood = 0; mood < mood_count_; ++mood)
      row.push_back(std::log((mood_counts_[author][mood] * global_total / global_counts_[mood] + 5) / (own_total + 5)));
    append_decayed_moods({&author, 1}, time, global_total, row);
    append_decayed_moods(state.contacts, time, global_total, row);
    row.push_back(recency);
    for (const WritingStyle& style :
         {state.style, state.contacts.empty() ? WritingStyle{} : states_[state.contacts.back()].style, current_style})
      row.insert(row.end(), style.begin(), style.end());
  }

 private:
  struct AuthorState {
    Index mood = no_index;
    double time = 0;
    WritingStyle style{};
    std::vector<Index> contacts;  ///< The most recent is last.
  };

  static float compute_decay(const AuthorState& state, double time, std::size_t scale) {
    return std::exp2(static_cast<float>((state.time - time) / half_lives[scale]));
  }

  void add_recent_contact(Index author, Index contact) {
    std::vector<Index>& contacts = states_[author].contacts;
    std::erase(contacts, contact);
    if (contacts.size() == max_recent_contact_count) contacts.erase(contacts.begin());
    contacts.push_back(contact);
  }

  /// Appends a block for each half-life: the deviation of the decayed mood counts of `authors` from the global
  /// distribution. It tends to 0 as the counts decay.
  void append_decayed_moods(std::span<const Index> authors, double time, float global_total,
                            std::vector<float>& row) const {
    for (std::size_t scale = 0; scale < half_lives.size(); ++scale) {
      row.resize(row.size() + mood_count_);
      const std::span<float> sums = std::span(row).last(mood_count_);
      for (const Index author : authors) {
        const float decay = compute_decay(states_[author], time, scale);
        for (Index mood = 0; mood < mood_count_; ++mood)
          sums[mood] += decay * decayed_counts_[author][scale * mood_count_ + mood];
      }
      const float total = std::reduce(sums.begin(), sums.end());
      for (Index mood = 0; mood < mood_count_; ++mood)
        sums[mood] = (sums[mood] - total * global_counts_[mood] / global_total) / (total + 0.5F);
    }
  }

  Index mood_count_;
  std::vector<AuthorState> states_;
  FeatureMatrix decayed_counts_, mood_counts_;
  std::vector<float> global_counts_;
};

/// Returns each observation's time, in units of the median interval between one author's observations.
std::vector<double> compute_observation_times(const Discussion& discussion, const MoodObservations& observations,
                                              bool step_is_comment) {
  std::vector<double> times, gaps, latest_by_author(discussion.author_count(), -1);
  for (const MoodObservation& observation : observations.items) {
    times.push_back(step_is_comment ? static_cast<double>(discussion.monotonic_time[observation.example_comment] -
                                                          discussion.monotonic_time[0])
                                    : observation.step);
    const double previous_time = std::exchange(latest_by_author[observation.author], times.back());
    if (previous_time >= 0 && times.back() > previous_time) gaps.push_back(times.back() - previous_time);
  }
  std::ranges::sort(gaps);
  if (!gaps.empty())
    for (double& time : times) time /= gaps[gaps.size() / 2];
  return times;
}

}  // namespace

ConditionalLogitColumns get_factor_columns(Index mood_count, std::span<const MoodFactor> factors) {
  ConditionalLogitColumns columns;
  const auto add_blocks = [&](Index first, Index end) {
    for (Index block = first; block < end; ++block) columns.class_specific.push_back(block * mood_count);
  };
  const auto add_style_columns = [&](Index style_index) {
    for (Index i = 0; i < style_column_count; ++i)
      columns.shared.push_back(block_count * mood_count + 1 + style_index * style_column_count + i);
  };
  for (const MoodFactor factor : factors) switch (factor) {
      case MoodFactor::attributes: add_style_columns(0); break;
      case MoodFactor::own_history:
        add_blocks(0, own_block_count), columns.shared.push_back(block_count * mood_count);
        break;
      case MoodFactor::contacts: add_blocks(own_block_count, block_count), add_style_columns(1); break;
      case MoodFactor::current_style: add_style_columns(2); break;
    }
  return columns;
}

Task<MoodDataset> build_mood_dataset(const InteractionGraph& graph, const MoodLabels& moods,
                                     const MoodObservations& observations, bool step_is_comment,
                                     std::span<const Index> forecast_authors) {
  MoodDataset dataset;
  dataset.features.column_count = dataset.next_features.column_count =
      block_count * moods.mood_count() + scalar_column_count;
  dataset.moods.class_count = moods.mood_count();
  MoodHistory history(graph.discussion.author_count(), moods.mood_count());
  const std::vector<double> times = compute_observation_times(graph.discussion, observations, step_is_comment);
  std::vector<WritingStyle> styles;
  Index recorded_count = 0;
  const auto record_observations_before = [&](Index end) {
    for (; recorded_count < end; ++recorded_count) {
      history.record_observation(observations.items[recorded_count], times[recorded_count],
                                 observations.comments[recorded_count], moods, styles[recorded_count]);
      for (const Index comment : observations.comments[recorded_count]) history.record_contacts(graph, comment);
    }
  };
  for (Index i = 0; i < observations.items.size(); ++i) {
    const MoodObservation& observation = observations.items[i];
    if (observation.step != observations.items[recorded_count].step) record_observations_before(i);
    if (step_is_comment) history.record_contacts(graph, observation.example_comment);
    styles.push_back(compute_writing_style(graph.discussion, observations.comments[i]));
    if (history.get_last_mood(observation.author) != no_index) {
      history.append_features(observation.author, times[i], styles[i], dataset.features);
      dataset.moods.values.push_back(observation.mood);
      dataset.steps.push_back(observation.step);
      dataset.previous_moods.push_back(history.get_last_mood(observation.author));
    }
    if (i % 1024 == 0) co_await Progress{"moods", 1.0 * i / observations.items.size()};
  }
  record_observations_before(static_cast<Index>(observations.items.size()));
  for (const Index author : forecast_authors)
    history.append_features(author, times.back() + 1, {}, dataset.next_features);
  co_return dataset;
}

}  // namespace bellwether
