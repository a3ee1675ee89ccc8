#pragma once

#include "simulate/input_history.hpp"

namespace lagfit {

// Turns each sample of the inputs into a traced model's drives: the inputs, and then their taps.
// A tap is a row that names an input and its lag.
class DelayLine {
 public:
  DelayLine(Index inputs, const IndexMatrix& taps)
      : taps_(&taps),
        history_(taps.rows() > 0 ? inputs : 0, taps.rows() > 0 ? taps.col(1).maxCoeff() : 0),
        drives_(Vector::Zero(inputs + taps.rows())) {}

  // Before their first sample, the inputs are taken to have stood still.
  void take(const Vector& u, bool is_first) {
    drives_.head(u.size()) = u;
    if (taps_->rows() > 0) {
      is_first ? history_.fill(u) : history_.push(u);
      read_taps();
    }
  }

  [[nodiscard]] const Vector& drives() const { return drives_; }

  void exchange(Snapshot& snapshot) {
    snapshot.array("inputs", drives_);
    if (taps_->rows() > 0) {
      history_.exchange(snapshot, "past inputs");
    }
  }

 private:
  void read_taps() {
    for (Index k = 0; k < taps_->rows(); ++k) {
      drives_[drives_.size() - taps_->rows() + k] = history_[(*taps_)(k, 0)][(*taps_)(k, 1)];
    }
  }

  const IndexMatrix* taps_;
  InputHistory history_;
  Vector drives_;
};

inline void require_taps(const IndexMatrix& taps, Index inputs) {
  constexpr Index kLongest = 1'000'000;
  require(taps.cols() == 2 && (taps.array() >= 0).all() && (taps.col(0).array() < inputs).all() &&
              (taps.col(1).array() <= kLongest).all(),
          "a tap is an input and its lag");
}

}  // namespace lagfit
