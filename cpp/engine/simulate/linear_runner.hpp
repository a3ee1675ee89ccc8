#pragma once

#include "simulate/linear_dynamics.hpp"

namespace lagfit {

// A linear model on its way through a record: a square-root Kalman filter that becomes the plain
// steady predictor whenever the state is known. For each row, call advance and then measure.
class LinearRunner {
 public:
  explicit LinearRunner(const LinearDynamics& dynamics);

  // Forgets all. The next row is the first of a segment.
  void restart() { rows_ = 0; }

  // Starts from a known state, which the inputs `u` have held for ever.
  void settle(const Vector& u, const Vector& y);

  void advance(const Vector& u);

  // Takes in the outputs of the present row. NaN marks a missing one.
  void measure(const Vector& y);

  // Between advance and measure: the prediction of an output, and its standard deviation.
  [[nodiscard]] double output(Index i) const { return state_[dynamics_->layout().output_entries[i]]; }
  [[nodiscard]] double deviation(Index i) const;

  [[nodiscard]] const Vector& state() const { return state_; }
  [[nodiscard]] const InputHistory& inputs() const { return inputs_; }

  // Between rows.
  void exchange(Snapshot& snapshot);

 private:
  void start_unknown(const Vector& u);
  void advance_uncertainty();
  void add_uncertainty(const Eigen::Ref<const Matrix>& columns);
  void measure_one(Index entry, double value);

  const LinearDynamics* dynamics_;
  Matrix shock_;  // A square root of the covariance that one row's innovations add.
  InputHistory inputs_;
  Vector state_;
  Matrix root_;  // Its first rank_ columns are a square root of the state's covariance.
  Index rank_ = 0;
  Index rows_ = 0;
  Vector innovation_;
  Vector work_;
};

}  // namespace lagfit
