#pragma once

#include "estimate/windowed_problem.hpp"
#include "simulate/stepper.hpp"

namespace lagfit {

// The errors of a traced model. Its unknowns are some of the machine's parameters, and then some of
// the states at the start of each window.
class GreyProblem final : public WindowedProblem {
 public:
  struct Unknowns {
    Vector parameters;  // The machine's, of which those in `free_parameters` are replaced.
    IndexVector free_parameters;
    Vector start;  // The same for the state.
    IndexVector free_states;
    Vector lower;
    Vector upper;
  };

  GreyProblem(const Record& record, const Spans& windows, Machine machine, Unknowns unknowns);

  [[nodiscard]] std::unique_ptr<Evaluation> at(const Vector& x) const override;

 private:
  class AtPoint;

  Spans windows_;
  Machine machine_;
  Unknowns unknowns_;
};

}  // namespace lagfit
