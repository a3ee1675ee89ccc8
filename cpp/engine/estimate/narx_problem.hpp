#pragma once

#include "estimate/windowed_problem.hpp"
#include "simulate/narx_dynamics.hpp"

namespace lagfit {

struct NarxErrors {
  // Whether the model runs on its own outputs. If not, it predicts one step ahead, with its noise terms.
  bool free_run = true;
  Index rows_after_gap = 0;  // So many rows after a missing output do not count.
  Vector weights;            // Of each output.
};

// The errors of a NARX model over windows of a record, with their exact derivatives. The measured
// rows just before a window set its state.
class NarxProblem final : public WindowedProblem {
 public:
  NarxProblem(const Record& record, const Spans& windows, NarxForm form, NarxErrors errors);

  [[nodiscard]] std::unique_ptr<Evaluation> at(const Vector& x) const override;

 private:
  class Pass;
  class AtPoint;

  [[nodiscard]] NarxDynamics dynamics_at(const Vector& x) const;

  NarxForm form_;
  NarxErrors errors_;
};

}  // namespace lagfit
