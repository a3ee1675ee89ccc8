#pragma once

#include "linalg/triangular_factor.hpp"
#include "regressors/lagged.hpp"

namespace lagfit {

// The factor of the regressors over the rows. Large jobs go by X'X if their condition
// number is below the limit; all others by Householder reflections.
TriangularFactor factor_regressors(const Regressors& regressors, const Spans& rows, double condition_limit,
                                   Index threads);

// X'X of the regressors over the rows.
Matrix regressor_products(const Regressors& regressors, const Spans& rows, Index threads);

// The error of each row in a regression of the last columns on the others: with the given
// coefficients, and divided by 1 - h, where h is the squared length of the row times `whitening`.
// With the inverse of the regression's factor for that, they are the errors of leaving each row out.
// NaN marks a row that alone determines a coefficient.
Matrix regression_errors(const Regressors& regressors, const Spans& rows, const Matrix& coefficients,
                         const Matrix& whitening);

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
