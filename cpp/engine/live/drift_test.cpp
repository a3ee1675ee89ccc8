#include "live/drift_test.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lagfit {
namespace {

constexpr Index kJumpRun = 6;
constexpr double kSigns = 4.0;

// The size that a standard normal variable exceeds with this probability.
double two_sided_quantile(double probability) {
  double low = 0.0;
  double high = 40.0;
  for (int halving = 0; halving < 50; ++halving) {
    const double middle = (low + high) / 2.0;
    (std::erfc(middle / std::numbers::sqrt2) > probability ? low : high) = middle;
  }
  return high;
}

}  // namespace

DriftTest::DriftTest(double rate, bool white)
    : white_(white), threshold_(std::log(kSigns / rate)), far_(two_sided_quantile(rate / kSigns)) {
  require(rate > 0.0 && rate < 1.0, "the rate of false alarms must be between 0 and 1");
  estimate_memory();
}

// The sums test for a shift of one standard deviation either way, and for three times the variance.
bool DriftTest::take(double residual) {
  constexpr double kClip = 3.0;  // So that one wild sample cannot raise the alarm.
  constexpr double kHalfLogThree = 0.5493061443340549;
  far_run_ = std::abs(residual) > far_ ? std::min(far_run_ + 1, kJumpRun) : 0;
  const double z = std::clamp(residual, -kClip, kClip);
  sums_[0] = std::max(sums_[0] + z - 0.5, 0.0);
  sums_[1] = std::max(sums_[1] - z - 0.5, 0.0);
  sums_[2] = std::max(sums_[2] + z * z / 3.0 - kHalfLogThree, 0.0);
  learn(z);
  return far_run_ == kJumpRun || std::ranges::max(sums_) >= threshold_ * memory_;
}

// Differences between neighbouring blocks show slow swings, and are blind to a lasting shift.
void DriftTest::learn(double residual) {
  constexpr Index kLongestAverage = 256;
  ++taken_;
  double mean = residual;
  for (Index k = 0, blocks = taken_; k < kScales; ++k, blocks /= 2) {
    if (blocks % 2 == 1) {
      waiting_[k] = mean;
      break;
    }
    const double half_difference = (waiting_[k] - mean) / 2.0;
    const auto pairs = static_cast<double>(std::min(blocks / 2, kLongestAverage));
    variances_[k] += (half_difference * half_difference - variances_[k]) / pairs;
    mean += half_difference;
  }
  if (taken_ % 16 == 0) {
    estimate_memory();
  }
}

// A block of n residuals with a memory of m has a mean of variance m/n, once n is well above m.
void DriftTest::estimate_memory() {
  constexpr Index kLeastPairs = 4;
  constexpr double kMostOfTheVariance = 0.8;
  double seen = 0.0;
  double longest = 0.0;
  Index k = 0;
  for (Index pair_rows = 2; k < kScales && taken_ / pair_rows >= kLeastPairs; ++k, pair_rows *= 2) {
    seen += variances_[k];
    longest = std::max(longest, static_cast<double>(pair_rows) * variances_[k]);
  }
  const bool slower_swings_may_come = !white_ && seen < kMostOfTheVariance && k < kScales;
  const double caution = 1.0 + 200.0 / static_cast<double>(taken_ + 100);  // Few blocks understate it.
  memory_ = slower_swings_may_come ? HUGE_VAL : caution * std::max(longest / std::max(seen, 1.0), 1.0);
}

DriftTest::Evidence DriftTest::evidence() const {
  const auto largest = std::ranges::max_element(sums_) - sums_.begin();
  const Evidence summed{sums_[largest] / (threshold_ * memory_), static_cast<Sign>(largest)};
  const Evidence jumped{static_cast<double>(far_run_) / kJumpRun, Sign::kJump};
  return jumped.level > summed.level ? jumped : summed;
}

void DriftTest::clear() {
  sums_.fill(0.0);
  far_run_ = 0;
}

void DriftTest::exchange(Snapshot& snapshot) {
  bool known = std::isfinite(memory_);  // JSON has no infinity.
  snapshot.flag("drift_memory_known", known);
  if (known) {
    snapshot.number("drift_memory", memory_);
  } else {
    memory_ = HUGE_VAL;
  }
  snapshot.array("drift_sums", sums_);
  snapshot.count("drift_far_run", far_run_, kJumpRun);
  snapshot.count("drift_taken", taken_);
  snapshot.array("drift_waiting", waiting_);
  snapshot.array("drift_variances", variances_);
}

}  // namespace lagfit
