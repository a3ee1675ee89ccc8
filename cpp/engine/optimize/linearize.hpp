#pragma once

#include "linalg/triangular_factor.hpp"
#include "optimize/problem.hpp"

namespace lagfit {

struct Linearization {
  TriangularFactor factor;  // Of [Jacobian, errors], with nuisance unknowns eliminated.
  double cost;              // The sum of squares of the last column. Not finite if the errors are not.
  double log_scale;         // The errors were multiplied by its exponential.
};

// Reduces a problem at a point to its triangular factor, in one pass over the data.
class Linearizer {
 public:
  Linearizer(const Problem& problem, Index threads) : problem_(problem), threads_(threads) {}

  Linearization operator()(const Vector& x);

 private:
  const Problem& problem_;
  Index threads_;
  bool by_products_ = true;  // Until the problem proves too ill-conditioned for that.
};

}  // namespace lagfit
