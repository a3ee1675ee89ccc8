#pragma once

#include "optimize/problem.hpp"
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
class NarxProblem final : public Problem {
 public:
  NarxProblem(const Record& record, const Spans& windows, NarxForm form, NarxErrors errors);

  [[nodiscard]] Index parameters() const override { return length(form_.terms); }
  [[nodiscard]] Index outputs() const override { return form_.outputs(); }
  [[nodiscard]] Index errors() const override { return counts_.sum(); }
  [[nodiscard]] const IndexVector& errors_per_output() const { return counts_; }
  [[nodiscard]] std::unique_ptr<Evaluation> at(const Vector& x) const override;
  Matrix project(Vector& /*x*/) const override { return {}; }

 private:
  class Pass;
  class AtPoint;

  [[nodiscard]] NarxDynamics dynamics_at(const Vector& x) const;

  const Record& record_;
  NarxForm form_;
  NarxErrors errors_;
  std::vector<Spans> parts_;
  IndexVector counts_;
};

}  // namespace lagfit
