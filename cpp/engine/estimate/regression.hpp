#pragma once

#include "linalg/triangular_factor.hpp"
#include "regressors/lagged.hpp"

namespace lagfit {

// The factor of the regressors over the rows. Large jobs go by lag products if their condition
// number is below the limit; all others by Householder reflections.
TriangularFactor factor_regressors(const LaggedRegressors& regressors, const Spans& rows,
                                   double condition_limit, Index threads);

// X'X of the regressors over the rows.
Matrix regressor_products(const LaggedRegressors& regressors, const Spans& rows, Index threads);

// Steiglitz and McBride's iteration. It regresses the last column on the others, all filtered by
// 1/P. P starts as `prefilter`; then its tail is `sign` times the coefficients from `first` on.
struct Prefiltering {
  Vector prefilter;
  Index first = 0;
  double sign = 1.0;
  Index iterations = 1;
};
Vector prefiltered_regression(const LaggedRegressors& regressors, const Spans& rows,
                              const Prefiltering& plan);

}  // namespace lagfit
