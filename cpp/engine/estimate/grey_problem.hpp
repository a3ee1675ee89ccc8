#pragma once

#include "estimate/windowed_problem.hpp"
#include "simulate/stepper.hpp"

namespace lagfit {

// The errors of a traced model. Its unknowns are some of the model's parameters, and then some of
// the states at the start of each window.
class GreyProblem final : public WindowedProblem {
 public:
  struct Unknowns {
    Vector parameters;  // The model's, of which those in `free_parameters` are replaced.
    IndexVector free_parameters;
    Vector start;  // The same for the state.
    IndexVector free_states;

    [[nodiscard]] bool are_among_values() const {
      return (free_parameters.array() >= 0 && free_parameters.array() < parameters.size()).all() &&
             (free_states.array() >= 0 && free_states.array() < start.size()).all();
    }
  };

  // The log scale counts each output's standard deviation in units of its entry of `noise_sizes`.
  GreyProblem(const Record& record, const Spans& windows, CompiledModel model, Unknowns unknowns,
              const Vector& noise_sizes);

  [[nodiscard]] Index searched_states() const override {
    return length(windows_) * unknowns_.free_states.size();
  }
  [[nodiscard]] std::unique_ptr<Evaluation> at(const Vector& x) const override;

 private:
  class AtPoint;

  Spans windows_;
  CompiledModel model_;
  Unknowns unknowns_;
  Vector log_sizes_;
};

}  // namespace lagfit
