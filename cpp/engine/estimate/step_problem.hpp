#pragma once

#include "estimate/grey_problem.hpp"

namespace lagfit {

// The errors of a sampled model's free run, with the same unknowns as in a GreyProblem. It takes the
// Jacobian of one step, and carries the state's sensitivities as S = f_x S + f_p.
class StepProblem final : public WindowedProblem {
 public:
  // `step` takes the state, the drives and the parameters, and gives the next state and the outputs.
  // The taps see `lead` rows before each window. Each output's errors are divided by its noise size.
  // `denominators` are the places in x of polynomials whose roots stay within the unit circle.
  StepProblem(const Record& record, const Spans& windows, Index lead, Program step, IndexMatrix taps,
              GreyProblem::Unknowns unknowns, IndexVector groups, Spans denominators, bool is_penalised,
              const Vector& noise_sizes);

  [[nodiscard]] bool is_penalised() const override { return is_penalised_; }
  Matrix project(Vector& x) const override;
  [[nodiscard]] IndexVector groups() const override { return groups_; }
  [[nodiscard]] Index searched_states() const override {
    return length(windows_) * unknowns_.free_states.size();
  }
  [[nodiscard]] std::unique_ptr<Evaluation> at(const Vector& x) const override;

 private:
  class AtPoint;

  Spans windows_;
  Index lead_;
  Program step_;
  IndexMatrix taps_;
  GreyProblem::Unknowns unknowns_;
  IndexVector groups_;
  Spans denominators_;
  bool is_penalised_;
  Vector weights_;
};

}  // namespace lagfit
