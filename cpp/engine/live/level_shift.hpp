#pragma once

#include <algorithm>
#include <cmath>

#include "core/snapshot.hpp"

namespace lagfit {

// Follows lasting shifts in the level of an output's lab values, which a model cannot learn from a
// record that had none. It stays at 0 for as long as the model fits.
class LevelShift {
 public:
  [[nodiscard]] double value() const { return value_; }

  // The part of it that a user has accepted, and of which a test for drift should not tell again.
  [[nodiscard]] double accepted() const { return accepted_; }
  void accept() { accepted_ = value_; }

  // Takes the error of a prediction that included the shift so far, and its standard deviation.
  void take(double error, double deviation) {
    const double score = error / deviation;
    if (!std::isfinite(score)) {
      return;
    }
    const double clipped = std::clamp(score, -kClipped, kClipped);
    if (run_sum_ * clipped <= 0.0) {
      run_sum_ = 0.0;
      run_length_ = 0;
    }
    run_sum_ += clipped;
    ++run_length_;
    if (std::abs(run_sum_) > kClear * std::sqrt(static_cast<double>(run_length_))) {
      value_ += error;
      averaged_ = 1;
      run_sum_ = 0.0;
      run_length_ = 0;
    } else if (averaged_ > 0) {  // The mean since the shift.
      value_ += clipped * deviation / static_cast<double>(++averaged_);
    }
  }

  void exchange(Snapshot& snapshot) {
    snapshot.number("shift", value_);
    snapshot.number("shift", accepted_);
    snapshot.number("shift", run_sum_);
    snapshot.count("shift", run_length_);
    snapshot.count("shift", averaged_);
  }

 private:
  // In standard deviations. One wrong lab value cannot pass for a shift, and two large ones can.
  static constexpr double kClipped = 3.3;
  static constexpr double kClear = 4.5;

  double value_ = 0.0;
  double accepted_ = 0.0;
  double run_sum_ = 0.0;  // Of the latest errors that have the same sign.
  Index run_length_ = 0;
  Index averaged_ = 0;
};

}  // namespace lagfit
