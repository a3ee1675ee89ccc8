#pragma once

#include <vector>

#include "simulate/linear_dynamics.hpp"

namespace lagfit {

// Linear models of the same inputs side by side, each with its own states, outputs and noise.
// The parts must outlive it.
class JoinedDynamics final : public LinearDynamics {
 public:
  explicit JoinedDynamics(std::vector<const LinearDynamics*> parts);

  void advance(double* state, const InputHistory* inputs) const override;
  [[nodiscard]] Vector state_at(const Vector& u, const Vector& y) const override;
  [[nodiscard]] bool run_in_blocks(const Vector& /*state*/, const Record& /*record*/, Span /*rows*/,
                                   Eigen::Ref<RowMatrix> /*y*/) const override {
    return false;
  }

 private:
  std::vector<const LinearDynamics*> parts_;
};

}  // namespace lagfit
