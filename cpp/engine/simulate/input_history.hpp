#pragma once

#include "core/snapshot.hpp"

namespace lagfit {

// The latest values of every input, newest first. Each is stored twice, so that the window of lags
// is always contiguous and a new sample moves nothing.
class InputHistory {
 public:
  // An offset is the response to a constant input of 1. A constant of 0 leaves it out.
  InputHistory(Index inputs, Index max_lag, double constant = 1.0)
      : window_(max_lag + 1), values_(Matrix::Zero(2 * window_, inputs)), constant_(constant) {}

  // As if the inputs had always had these values.
  void fill(const Vector& u) { values_.rowwise() = u.transpose(); }

  void push(const Vector& u) {
    newest_ = (newest_ == 0 ? window_ : newest_) - 1;
    for (Index k = 0; k < u.size(); ++k) {
      values_(newest_, k) = values_(newest_ + window_, k) = u[k];
    }
  }

  // Corrects the newest value.
  void set(Index input, double value) { values_(newest_, input) = values_(newest_ + window_, input) = value; }

  // Indexed by lag.
  const double* operator[](Index input) const { return &values_(newest_, input); }
  [[nodiscard]] double constant() const { return constant_; }

  void exchange(Snapshot& snapshot, const std::string& name) {
    for (auto channel : values_.colwise()) {
      Vector by_lag = channel.segment(newest_, window_);
      snapshot.array(name, by_lag);
      channel << by_lag, by_lag;
    }
    newest_ = 0;
  }

 private:
  Index window_;
  Matrix values_;
  double constant_;
  Index newest_ = 0;
};

}  // namespace lagfit
