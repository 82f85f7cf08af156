#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace bellwether {

/// `co_await Progress{"links", 0.4}` reports the completed fraction of a stage and yields to the worker's event loop.
/// Await it every few milliseconds, and keep the hot loop in a plain function, which V8 can optimize separately.
struct Progress {
  const char* stage = "";
  double fraction = 0;

  bool await_ready() const noexcept { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> handle) const noexcept {
    handle.promise().progress = *this;
  }
  void await_resume() const noexcept {}
};

namespace detail {

struct TaskFrame {
  std::coroutine_handle<> handle;
  TaskFrame* awaited = nullptr;
  Progress progress;
  std::exception_ptr exception;

  std::suspend_always initial_suspend() noexcept { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  void unhandled_exception() noexcept { exception = std::current_exception(); }
};

}  // namespace detail

/// A lazily started coroutine that runs one `step` at a time and may await other tasks. Destroying it cancels it.
/// Reference arguments must outlive it.
template <class T>
class [[nodiscard]] Task {
 public:
  struct promise_type : detail::TaskFrame {
    std::optional<T> value;

    Task get_return_object() {
      handle = std::coroutine_handle<promise_type>::from_promise(*this);
      return Task(this);
    }
    void return_value(T result) { value.emplace(std::move(result)); }
  };

  Task(Task&& other) noexcept : frame_(std::exchange(other.frame_, nullptr)) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(frame_, other.frame_);
    return *this;
  }
  ~Task() {
    if (frame_) frame_->handle.destroy();
  }

  bool done() const { return frame_->handle.done(); }

  /// Resumes the innermost unfinished task, and returns the latest progress.
  Progress step() {
    detail::TaskFrame* innermost = frame_;
    while (innermost->awaited && !innermost->awaited->handle.done()) innermost = innermost->awaited;
    innermost->awaited = nullptr;
    innermost->handle.resume();
    if (*innermost->progress.stage) frame_->progress = std::exchange(innermost->progress, {});
    return frame_->progress;
  }

  /// Runs the remaining steps, then returns the result or rethrows the task's exception.
  T finish() {
    while (!done()) step();
    if (frame_->exception) std::rethrow_exception(frame_->exception);
    return std::move(*frame_->value);
  }

  bool await_ready() const noexcept { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> caller) const noexcept {
    caller.promise().awaited = frame_;
  }
  T await_resume() { return finish(); }

 private:
  explicit Task(promise_type* frame) : frame_(frame) {}

  promise_type* frame_;
};

}  // namespace bellwether
