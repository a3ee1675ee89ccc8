#pragma once

#include <functional>

#include "optimize/linearize.hpp"

// A problem on a record that no process holds whole. Each share of the rows is a problem of its
// own, which starts early enough to forget how it started.
namespace lagfit {

// Only the errors from a row on. Those before it are a warm-up. They must have no log scale.
class LaterErrors final : public ProblemView {
 public:
  LaterErrors(const Problem& whole, Index first_row) : ProblemView(whole), first_row_(first_row) {}

 private:
  void run(const Evaluation& whole, Index partition, RowSink& sink) const override;

  Index first_row_;
};

// The sum of all shares, which `gather` brings. `like` gives the parameters and their allowed region.
class GatheredProblem final : public Problem {
 public:
  GatheredProblem(const Problem& like, Index errors, std::function<Reduction(const Vector&)> gather)
      : like_(like), errors_(errors), gather_(std::move(gather)) {}

  [[nodiscard]] Index parameters() const override { return like_.parameters(); }
  [[nodiscard]] Index outputs() const override { return like_.outputs(); }
  [[nodiscard]] Index errors() const override { return errors_; }
  [[nodiscard]] std::unique_ptr<Evaluation> at(const Vector& x) const override;
  Matrix project(Vector& x) const override { return like_.project(x); }

 private:
  const Problem& like_;
  Index errors_;
  std::function<Reduction(const Vector&)> gather_;
};

}  // namespace lagfit
