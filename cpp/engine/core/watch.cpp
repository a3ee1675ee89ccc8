#include "core/watch.hpp"

#include <chrono>
#include <utility>

namespace lagfit {
namespace {

// The count and the time outlast a call, so that many short calls add up to a look too.
struct ThreadWatch {
  Watch* watch = nullptr;
  Index operations = 0;
  std::chrono::steady_clock::rep due = 0;
};

thread_local ThreadWatch this_threads;

auto clock_after(std::chrono::milliseconds wait) {
  return (std::chrono::steady_clock::now() + wait).time_since_epoch().count();
}

}  // namespace

Watching::Watching(Watch* watch) : outer_(std::exchange(this_threads.watch, watch)) {}

Watching::~Watching() { this_threads.watch = outer_; }

void note_work(Index operations) {
  constexpr Index kWorthReadingTheClock = 1'000'000;
  this_threads.operations += operations;
  if (this_threads.operations > kWorthReadingTheClock) {
    this_threads.operations = 0;
    look_if_due();
  }
}

void look_if_due() {
  // A look may wait 5 ms for a busy interpreter, which this keeps to a tenth of the time.
  constexpr std::chrono::milliseconds kInterval(50);
  if (this_threads.watch != nullptr && clock_after({}) >= this_threads.due) {
    this_threads.watch->look();
    this_threads.due = clock_after(kInterval);
  }
}

}  // namespace lagfit
