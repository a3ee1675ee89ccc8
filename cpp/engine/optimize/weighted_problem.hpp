#pragma once

#include <utility>

#include "optimize/loss.hpp"
#include "optimize/problem.hpp"

namespace lagfit {

// What stands in the errors' column.
enum class Reading : std::uint8_t {
  kRoots,      // For a search. The Jacobian is theirs.
  kErrors,     // For estimating their scale.
  kInfluence,  // For the covariance, beside the errors' own Jacobian.
};

struct Weighting {
  std::vector<Loss> losses;  // One per output.
  // The errors first pass these filters, each a numerator and a monic denominator of the same length.
  std::vector<std::pair<Vector, Vector>> filters;
  // The search balances the log scale against the mean loss. Other losses than the squared need this factor.
  double log_scale_weight = 1.0;
  Reading reading = Reading::kRoots;
};

// Any problem under another loss, or with its errors weighted by frequency.
class WeightedProblem final : public ProblemView {
 public:
  WeightedProblem(const Problem& whole, Weighting weighting);

 private:
  void run(const Evaluation& whole, Index partition, RowSink& sink) const override;

  Weighting weighting_;
};

}  // namespace lagfit
