#include "api/export/record_export.hpp"

#include "project/record_writer.hpp"

namespace bellwether {

ExportTask export_records(const Snapshot& snapshot, std::string& output) {
  const Presenter& presenter = snapshot.presenter;
  const Discussion& discussion = *snapshot.analysis->discussion;
  co_await write_items(discussion.thread_count(),
                       [&](Index thread) { write_thread_record(output, presenter.get_thread_key(thread)); });
  co_await write_items(discussion.author_count(), [&](Index author) {
    write_author_record(output, presenter.get_author_key(author), presenter.get_author_name(author),
                        discussion.authors.automated[author]);
  });
  co_return co_await write_items(discussion.size(), [&](Index comment) {
    const std::string label = discussion.label.empty() ? "" : presenter.pseudonymize_text(discussion.label[comment]);
    write_comment_record(output, discussion, comment,
                         {presenter.get_comment_id(comment), label, presenter.get_comment_text(comment)});
  });
}

}  // namespace bellwether
