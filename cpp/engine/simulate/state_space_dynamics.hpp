#pragma once

#include "simulate/linear_dynamics.hpp"

namespace lagfit {

// x[t+1] = A x + B u + drift + K e and y = C x + D u + offset + e, with each input delayed. The
// runner's state at row t is x[t+1], and then y[t].
class StateSpaceDynamics final : public LinearDynamics {
 public:
  static constexpr Index kMostStates = 256;

  // `system` is [A B drift K; C D offset 0], and `steady` gives x from [u; y; 1]. A state of the
  // size `state_scale` moves the outputs by about their noise.
  StateSpaceDynamics(const Matrix& system, IndexVector delays, Matrix steady, const Vector& state_scale,
                     Uncertainty uncertainty);

  void advance(double* state, const InputHistory* inputs) const override;
  [[nodiscard]] Vector state_at(const Vector& u, const Vector& y) const override;
  [[nodiscard]] bool run_in_blocks(const Vector& /*state*/, const Record& /*record*/, Span /*rows*/,
                                   Eigen::Ref<RowMatrix> /*y*/) const override {
    return false;
  }

 private:
  Index order_;
  RowMatrix system_;
  IndexVector delays_;
  Matrix steady_;
};

}  // namespace lagfit
