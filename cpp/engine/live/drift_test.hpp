#pragma once

#include <array>
#include <cstdint>

#include "core/snapshot.hpp"

namespace lagfit {

// Tests whether one output's residuals, each over its standard deviation, still have mean 0 and
// variance 1. docs/streams.md gives the method and the reasons.
class DriftTest {
 public:
  enum class Sign : std::uint8_t { kAbove, kBelow, kSpread, kJump };
  struct Evidence {
    double level;  // 1 raises the alarm.
    Sign sign;
  };

  // `rate` is that of false alarms per sample. Residuals that are not `white` may stay on one side
  // for long, which must be learnt before their sums can count.
  DriftTest(double rate, bool white);

  // True if the evidence is now enough for an alarm.
  bool take(double residual);

  [[nodiscard]] Evidence evidence() const;

  // Drops the evidence, and keeps what was learnt of the memory.
  void clear();
  void exchange(Snapshot& snapshot);

 private:
  static constexpr Index kScales = 11;

  void learn(double residual);
  void estimate_memory();

  bool white_;
  double threshold_;
  double far_;
  double memory_ = 1.0;           // The residuals that count as one independent one. Infinite until known.
  std::array<double, 3> sums_{};  // Of log-likelihood ratios, by Sign.
  Index far_run_ = 0;
  Index taken_ = 0;
  std::array<double, kScales> waiting_{};    // The mean of the first block of a pair, of 2^k residuals.
  std::array<double, kScales> variances_{};  // The part of the variance that lies between such blocks.
};

}  // namespace lagfit
