#include "estimate/regression.hpp"

#include <cmath>
#include <utility>

#include "core/parallel.hpp"
#include "core/watch.hpp"
#include "linalg/products.hpp"
#include "signal/filter.hpp"
#include "signal/roots.hpp"

namespace lagfit {
namespace {

std::vector<Spans> partition_for(const Regressors& regressors, const Spans& rows) {
  regressors.require_rows(rows);
  return partition(rows, partition_count(total_rows(rows), regressors.columns()));
}

// Calls `visit` with each block of the regressors, filtered by 1/P.
void for_each_filtered_block(const LaggedRegressors& regressors, const Spans& rows, const Vector& prefilter,
                             const BlockVisitor& visit) {
  Tape tape(prefilter.size(), regressors.columns());
  std::vector<Lane> lanes(regressors.columns());
  regressors.for_each_block(rows, [&](Eigen::Ref<Matrix> block) {
    for (Index c = 0; c < block.cols(); ++c) {
      lanes[c] = {block.col(c).data(), tape[c]};
    }
    divide(prefilter, lanes, block.rows());
    for (Index c = 0; c < block.cols(); ++c) {
      block.col(c) = Eigen::Map<const Vector>(tape[c], block.rows());
    }
    tape.wind(block.rows());
    visit(block);
  });
}

TriangularFactor filtered_factor(const LaggedRegressors& regressors, const Spans& rows,
                                 const Vector& prefilter) {
  constexpr double kConditionLimit = 1e11;  // A start needs few digits.
  const Index n = regressors.columns();
  Matrix products = Matrix::Zero(n, n);
  for_each_filtered_block(regressors, rows, prefilter,
                          [&](const Eigen::Ref<Matrix>& block) { add_upper_products(block, products); });
  if (auto factor = TriangularFactor::from_products(products, kConditionLimit)) {
    return std::move(*factor);
  }
  TriangularFactor factor(n);
  for_each_filtered_block(regressors, rows, prefilter,
                          [&](const Eigen::Ref<Matrix>& block) { factor.fold(block); });
  const Vector norms = products.diagonal().head(n - 1).cwiseSqrt();
  factor.penalize((norms.array() > 0.0).select(1e-11 * norms, 1.0));
  return factor;
}

}  // namespace

Matrix regressor_products(const Regressors& regressors, const Spans& rows, Index threads) {
  const std::vector<Spans> parts = partition_for(regressors, rows);
  std::vector<Matrix> sums(parts.size());
  parallel_for(length(parts), threads, [&](Index part) { sums[part] = regressors.products(parts[part]); });
  for (Index part = 1; part < length(parts); ++part) {
    sums.front() += sums[part];
  }
  return std::move(sums.front());
}

TriangularFactor factor_regressors(const Regressors& regressors, const Spans& rows, double condition_limit,
                                   Index threads) {
  constexpr Index kWorthRisking = 1'000'000;  // Smaller jobs fold in a fraction of a millisecond.
  const Index n = regressors.columns();
  const std::vector<Spans> parts = partition_for(regressors, rows);
  if (condition_limit > 0.0 && total_rows(rows) * n * n > kWorthRisking) {
    if (auto factor =
            TriangularFactor::from_products(regressor_products(regressors, rows, threads), condition_limit)) {
      return std::move(*factor);
    }
  }
  std::vector<TriangularFactor> factors(parts.size(), TriangularFactor(n));
  parallel_for(length(parts), threads, [&](Index part) {
    regressors.for_each_block(parts[part],
                              [&](const Eigen::Ref<Matrix>& block) { factors[part].fold(block); });
  });
  for (Index part = 1; part < length(parts); ++part) {
    factors.front().merge(factors[part]);
  }
  return std::move(factors.front());
}

Matrix regression_errors(const Regressors& regressors, const Spans& rows, const Matrix& coefficients,
                         const Matrix& whitening) {
  const Index count = coefficients.rows();
  require(count + coefficients.cols() == regressors.columns() && whitening.rows() == count,
          "the coefficients do not match the regressors");
  regressors.require_rows(rows);
  Matrix errors(total_rows(rows), coefficients.cols());
  Index done = 0;
  regressors.for_each_block(rows, [&](const Eigen::Ref<Matrix>& block) {
    note_work(block.size() * whitening.cols());
    const Matrix table = block.leftCols(count);
    const Matrix predicted = table * coefficients;
    const Matrix whitened = table * whitening;
    const Eigen::ArrayXd remaining = 1.0 - whitened.rowwise().squaredNorm().array();
    errors.middleRows(done, block.rows()) = (block.rightCols(errors.cols()) - predicted).array().colwise() /
                                            (remaining > 1e-9).select(remaining, NAN);
    done += block.rows();
  });
  return errors;
}

Vector prefiltered_regression(const LaggedRegressors& regressors, const Spans& rows,
                              const Prefiltering& plan) {
  const Index count = regressors.columns() - 1;
  const Index order = plan.prefilter.size();
  regressors.require_rows(rows);
  require(plan.first >= 0 && plan.first <= count - order,
          "the prefilter's coefficients are not among the columns");
  Vector prefilter = mirror_roots(plan.prefilter);
  Vector coefficients = Vector::Zero(count);
  for (Index iteration = 0; iteration < plan.iterations; ++iteration) {
    const Vector solution = filtered_factor(regressors, rows, prefilter).solve(count);
    if (!solution.allFinite()) {
      break;
    }
    coefficients = solution;
    const Vector next = mirror_roots(plan.sign * solution.segment(plan.first, order));
    // The filter's gain is sensitive to its coefficients where it is large.
    const bool settled = (next - prefilter).lpNorm<1>() <= 0.01 * std::min(1.0, std::abs(1.0 + next.sum()));
    prefilter = next;
    if (settled) {
      break;
    }
  }
  return coefficients;
}

}  // namespace lagfit
