#pragma once

#include "core/record.hpp"
#include "optimize/problem.hpp"

namespace lagfit {

// A problem whose model runs through windows of a record. A window stays whole in its partition,
// since each of its rows needs the one before.
class WindowedProblem : public Problem {
 public:
  [[nodiscard]] Index parameters() const final { return lower_.size(); }
  [[nodiscard]] Index outputs() const final { return record_.outputs(); }
  [[nodiscard]] Index errors() const final { return counts_.sum(); }
  [[nodiscard]] const IndexVector& errors_per_output() const { return counts_; }
  Matrix project(Vector& x) const final;

 protected:
  // So many rows after a missing output do not count. `lower` and `upper` bound the parameters.
  WindowedProblem(const Record& record, const Spans& windows, Index rows_after_gap, Vector lower,
                  Vector upper);

  const Record& record_;
  Index rows_after_gap_;
  std::vector<Spans> parts_;

 private:
  Vector lower_;
  Vector upper_;
  IndexVector counts_;
};

}  // namespace lagfit
