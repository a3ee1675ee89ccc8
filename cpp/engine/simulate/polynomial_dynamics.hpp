#pragma once

#include "simulate/linear_dynamics.hpp"
#include "simulate/polynomial.hpp"

namespace lagfit {

// A polynomial model whose state is the recent past, newest first, of each output y, each branch
// w = B/F u, each disturbance v = C/D e and each innovation e.
class PolynomialDynamics final : public LinearDynamics {
 public:
  PolynomialDynamics(const Orders& orders, const Vector& parameters, Uncertainty uncertainty);

  void advance(double* state, const InputHistory* inputs) const override;
  [[nodiscard]] Vector state_at(const Vector& u, const Vector& y) const override;
  [[nodiscard]] bool run_in_blocks(const Vector& state, const Record& record, Span rows,
                                   Eigen::Ref<RowMatrix> y) const override;

 private:
  // Where one equation's signals stand in the state. Each has its present value and its lags.
  struct Entries {
    Span y;
    std::vector<Span> w;
    Span v;
    Span e;
  };

  Index lay_out(const Orders& orders);
  void describe_noise(Index states);
  void describe_unknown_drives();
  void describe_unknown_start(bool measurements_fix_the_state);
  void run_equation(Index output, const Vector& state, const Record& record, Span rows,
                    Eigen::Ref<RowMatrix>& y) const;

  std::vector<Equation> equations_;
  std::vector<Entries> entries_;
  bool integrated_;
  bool coupled_;  // Some output depends on another's past.
};

}  // namespace lagfit
