#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <system_error>

#include "core/record.hpp"
#include "core/watch.hpp"

namespace lagfit {
namespace {

// The tasks of one call. The first failure ends the others at their next look.
class Tasks final : public Watch {
 public:
  Tasks(Index count, const std::function<void(Index)>& task) : count_(count), task_(task) {}

  void work() {
    guarded([&] {
      for (Index index = next_++; index < count_ && !failed_; index = next_++) {
        task_(index);
      }
    });
  }

  // Only the calling thread can look at the caller's watch, so it goes on doing that.
  void await(const std::future<void>& helper) {
    guarded([&] {
      while (helper.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        look_if_due();
      }
    });
    helper.wait();
  }

  void look() override {
    if (failed_) {
      throw std::runtime_error("another task failed");
    }
  }

  void rethrow() const {
    if (failure_) {
      std::rethrow_exception(failure_);
    }
  }

 private:
  template <class Action>
  void guarded(const Action& action) {
    try {
      action();
    } catch (...) {
      if (!failed_.exchange(true)) {
        failure_ = std::current_exception();
      }
    }
  }

  Index count_;
  const std::function<void(Index)>& task_;
  std::atomic<Index> next_ = 0;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void parallel_for(Index count, Index threads, const std::function<void(Index)>& task) {
  require(threads >= 1, "threads must be at least 1");
  Tasks tasks(count, task);
  std::vector<std::future<void>> helpers;
  while (length(helpers) < std::min(threads, count) - 1) {
    try {
      helpers.push_back(std::async(std::launch::async, [&] {
        const Watching watching(&tasks);
        tasks.work();
      }));
    } catch (const std::system_error&) {
      break;  // At the process's thread limit, those already running do all the work.
    }
  }
  tasks.work();
  for (const std::future<void>& helper : helpers) {
    tasks.await(helper);
  }
  tasks.rethrow();
}

Index partition_count(Index rows, Index columns) {
  constexpr Index kLeastRows = 24'000;  // Below this, starting a thread costs more than it saves.
  constexpr Index kMostPartitions = 64;
  constexpr Index kResultEntries = 4'000'000;  // 32 MB for all partitions together.
  const Index affordable = std::clamp<Index>(kResultEntries / (columns * columns + 1), 2, kMostPartitions);
  return std::clamp<Index>(rows / kLeastRows, 1, affordable);
}

std::vector<Spans> partition(const Spans& spans, Index count) {
  const Index share = std::max<Index>((total_rows(spans) + count - 1) / count, 1);
  std::vector<Spans> parts(count);
  Index dealt = 0;
  for (Span rest : spans) {
    while (rest.size() > 0) {
      const Index taken = std::min(rest.size(), share - dealt % share);
      parts[dealt / share].push_back({rest.begin, rest.begin + taken});
      rest.begin += taken;
      dealt += taken;
    }
  }
  return parts;
}

}  // namespace lagfit
