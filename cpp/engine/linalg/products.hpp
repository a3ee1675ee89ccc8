#pragma once

#include <span>

#include "core/types.hpp"

namespace lagfit {

// Columns by their first entries. They may overlap, as the lags of one signal do.
using Columns = std::span<const double* const>;

// sums(i, j) += left[i] . right[j], over the first `rows` entries, each times its weight if there are any.
void add_products(Columns left, Columns right, Index rows, Eigen::Ref<Matrix> sums,
                  const double* weights = nullptr);

// Adds X'X to the upper triangle of sums. Entries below the diagonal are left undefined.
void add_upper_products(const Eigen::Ref<const Matrix>& x, Matrix& sums);

// Signals are columns of weights on some variables whose inner products are `moments`. This is what the
// regressors leave of each target.
Matrix unexplained(const Matrix& moments, const Matrix& regressors, const Matrix& targets);

// kLanes as the engine was compiled, which may differ from its caller's.
Index simd_lanes();

}  // namespace lagfit
