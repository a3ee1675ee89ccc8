#pragma once

#include <algorithm>
#include <cmath>

#include "core/snapshot.hpp"
#include "signal/filter.hpp"

namespace lagfit {

// Tells whether an input has moved of late, by more than a share of the most that it has varied.
class InputMotion {
 public:
  InputMotion(double deadband, Index patience) : deadband_(deadband), patience_(patience) {}

  // True if that changes `moving`. With `shows`, moves within the deadband count too.
  bool take(double u, bool shows) {
    constexpr double kShare = 0.02;
    if (!begun_) {
      anchor_ = mean_ = last_ = u;
      begun_ = true;
    }
    // Clipped, so that a spike cannot make all later moves look small.
    double deviation = u - mean_;
    if (deviation * deviation > 100.0 * largest_variance_) {
      deviation = largest_variance_ > 0.0 ? std::copysign(10.0 * std::sqrt(largest_variance_), deviation)
                                          : 1e-3 * deviation;
    }
    mean_ = flushed(mean_ + kShare * deviation);
    variance_ = flushed(variance_ + kShare * (deviation * deviation - variance_));
    largest_variance_ = std::max(largest_variance_, variance_);

    const bool was_moving = moving();
    const double band = deadband_ * deadband_ * largest_variance_;
    const bool moved = (u - anchor_) * (u - anchor_) > band;
    const double small_square = std::min((u - last_) * (u - last_), band) / 2.0;
    small_variance_ = flushed(small_variance_ + 0.2 * (small_square - small_variance_));
    last_ = u;
    anchor_ = moved ? u : anchor_;
    still_for_ = moved || shows ? 0 : std::min(still_for_ + 1, patience_);
    return was_moving != moving();
  }

  [[nodiscard]] bool moving() const { return still_for_ < patience_; }
  [[nodiscard]] bool in_doubt() const { return still_for_ + 1 >= patience_ && small_variance_ > 0.0; }

  // Of its latest moves within the deadband.
  [[nodiscard]] double small_variance() const { return small_variance_; }

  void exchange(Snapshot& snapshot) {
    snapshot.flag("motion_begun", begun_);
    for (double* value : {&anchor_, &mean_, &variance_, &largest_variance_, &last_, &small_variance_}) {
      snapshot.number("motion", *value);
    }
    snapshot.count("still_for", still_for_, patience_);
  }

 private:
  double deadband_;
  Index patience_;
  bool begun_ = false;
  double anchor_ = 0.0;  // Where it last moved to.
  double mean_ = 0.0;
  double variance_ = 0.0;
  double largest_variance_ = 0.0;
  double last_ = 0.0;
  double small_variance_ = 0.0;
  Index still_for_ = 0;
};

}  // namespace lagfit
