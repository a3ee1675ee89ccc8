#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>

#include "core/record.hpp"

namespace lagfit {

void parallel_for(Index count, Index threads, const std::function<void(Index)>& task) {
  require(threads >= 1, "threads must be at least 1");
  std::atomic<Index> next = 0;
  std::vector<std::exception_ptr> failures(count);
  const auto work = [&] {
    for (Index index = next++; index < count; index = next++) {
      try {
        task(index);
      } catch (...) {
        failures[index] = std::current_exception();
      }
    }
  };

  const Index helpers = std::min(threads, count) - 1;
  std::vector<std::thread> workers;
  workers.reserve(std::max<Index>(helpers, 0));
  while (length(workers) < helpers) {
    try {
      workers.emplace_back(work);
    } catch (const std::system_error&) {
      break;  // At the process's thread limit, those already running do all the work.
    }
  }
  work();
  for (std::thread& worker : workers) {
    worker.join();
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) {
      std::rethrow_exception(failure);
    }
  }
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
