#pragma once

#include <algorithm>

#include "core/snapshot.hpp"

namespace lagfit {

// Tells the measurements of an output that has one only now and then, as a lab's are.
class LabValues {
 public:
  void skip_row() { ++idle_; }

  // Returns the rows that a measurement stands for: those since the last, if both came after a gap.
  Index take() {
    const bool follows_gap = idle_ >= kShortestGap;
    const Index rows = follows_gap && last_followed_gap_ ? idle_ + 1 : 1;
    last_followed_gap_ = follows_gap;
    idle_ = 0;
    return rows;
  }

  // How much of a warm-up such a measurement is. Most of a long one only waits for lags to pass.
  static Index share_of(Index warmup, Index rows) { return std::min(rows, (warmup + kFewest - 1) / kFewest); }

  void exchange(Snapshot& snapshot) {
    snapshot.count("lab", idle_);
    snapshot.flag("lab", last_followed_gap_);
  }

 private:
  static constexpr Index kShortestGap = 4;
  static constexpr Index kFewest = 8;

  Index idle_ = 0;
  bool last_followed_gap_ = false;
};

}  // namespace lagfit
