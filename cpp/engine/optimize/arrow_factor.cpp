#include "optimize/arrow_factor.hpp"

#include <Eigen/QR>
#include <cmath>
#include <utility>

namespace lagfit {

// Returns the rows of a stretch's initial state, under a penalty of these weights. The rest go to the corner.
Matrix ArrowFactor::triangularize(Matrix rows, const Vector& weights) {
  TriangularFactor whole(rows.cols());
  whole.fold(rows);
  whole.penalize(weights);
  Matrix rest = whole.matrix().bottomRightCorner(corner_.columns(), corner_.columns());
  corner_.fold(rest);
  return whole.matrix().topRows(weights.size());
}

void ArrowFactor::add_stretch(Matrix rows) {
  const Vector no_penalty = Vector::Zero(rows.cols() - corner_.columns());
  stretches_.push_back({unknowns(), triangularize(std::move(rows), no_penalty)});
}

void ArrowFactor::penalize(const Vector& weights) {
  for (Stretch& stretch : stretches_) {
    stretch.rows = triangularize(stretch.rows, weights.segment(stretch.first, stretch.size()));
  }
  corner_.penalize(weights.head(parameters()));
}

std::vector<Matrix> ArrowFactor::state_factors() const {
  std::vector<Matrix> factors;
  factors.reserve(stretches_.size());
  for (const Stretch& stretch : stretches_) {
    factors.emplace_back(stretch.own());
  }
  return factors;
}

void ArrowFactor::penalize_states(const std::vector<Matrix>& factors, double weight) {
  for (Index k = 0; k < length(stretches_); ++k) {
    Stretch& stretch = stretches_[k];
    const Index size = stretch.size();
    Matrix rows = Matrix::Zero(2 * size, stretch.rows.cols());
    rows.topRows(size) = stretch.rows;
    rows.bottomLeftCorner(size, size) = weight * factors[k];
    // Only these few rows are reflected, so the work is not that of a whole factor of the parameters.
    const Eigen::HouseholderQR<Matrix> reflections(rows.leftCols(size));
    rows.applyOnTheLeft(reflections.householderQ().adjoint());
    stretch.rows = rows.topRows(size).triangularView<Eigen::Upper>();
    corner_.fold(rows.bottomRightCorner(size, corner_.columns()));
  }
}

void ArrowFactor::hold(const std::vector<Index>& held, const Vector& change) {
  std::vector<bool> is_held(unknowns());
  for (const Index k : held) {
    is_held[k] = true;
  }
  const auto hold_columns = [&](Matrix& rows, Index first_column, Index first_unknown, Index count) {
    for (Index k = 0; k < count; ++k) {
      if (is_held[first_unknown + k]) {
        rows.col(rows.cols() - 1) += change[first_unknown + k] * rows.col(first_column + k);
        rows.col(first_column + k).setZero();
      }
    }
  };
  Matrix rows = corner_.matrix();
  hold_columns(rows, 0, 0, parameters());
  corner_ = TriangularFactor(rows.cols());
  corner_.fold(rows);
  for (Stretch& stretch : stretches_) {
    hold_columns(stretch.rows, 0, stretch.first, stretch.size());
    hold_columns(stretch.rows, stretch.size(), 0, parameters());
    stretch.rows = triangularize(stretch.rows, Vector::Zero(stretch.size()));
  }
}

Index ArrowFactor::unknowns() const {
  return stretches_.empty() ? parameters() : stretches_.back().first + stretches_.back().size();
}

Vector ArrowFactor::column_norms() const {
  Vector squares(unknowns());
  squares.head(parameters()) = corner_.matrix().leftCols(parameters()).colwise().squaredNorm();
  for (const Stretch& stretch : stretches_) {
    squares.segment(stretch.first, stretch.size()) = stretch.own().colwise().squaredNorm();
    squares.head(parameters()) += stretch.shared().colwise().squaredNorm();
  }
  return squares.cwiseSqrt();
}

Vector ArrowFactor::gradient() const {
  const Index p = parameters();
  Vector slopes(unknowns());
  slopes.head(p) = corner_.matrix().leftCols(p).transpose().lazyProduct(corner_.matrix().col(p));
  for (const Stretch& stretch : stretches_) {
    slopes.segment(stretch.first, stretch.size()) = stretch.own().transpose().lazyProduct(stretch.errors());
    slopes.head(p) += stretch.shared().transpose().lazyProduct(stretch.errors());
  }
  return slopes;
}

// The part of the cost that the initial states could remove by themselves.
double ArrowFactor::of_initial_states() const {
  double sum = 0.0;
  for (const Stretch& stretch : stretches_) {
    sum += stretch.errors().squaredNorm();
  }
  return sum;
}

double ArrowFactor::cost() const {
  return corner_.matrix().col(parameters()).squaredNorm() + of_initial_states();
}

double ArrowFactor::attainable() const {
  return corner_.matrix().col(parameters()).head(parameters()).squaredNorm() + of_initial_states();
}

double ArrowFactor::fall(const Vector& change) const {
  const Index p = parameters();
  Vector effect = corner_.matrix().topLeftCorner(p, p) * change.head(p);
  double sum = -effect.dot(effect + 2.0 * corner_.matrix().col(p).head(p));
  for (const Stretch& stretch : stretches_) {
    effect = stretch.own().lazyProduct(change.segment(stretch.first, stretch.size())) +
             stretch.shared().lazyProduct(change.head(p));
    sum -= effect.dot(effect + 2.0 * stretch.errors());
  }
  return sum;
}

Vector ArrowFactor::solve() const {
  Vector x(unknowns());
  x.head(parameters()) = corner_.solve(parameters());
  for (const Stretch& stretch : stretches_) {
    const Vector rest = stretch.errors() - stretch.shared().lazyProduct(x.head(parameters()));
    x.segment(stretch.first, stretch.size()) = stretch.own().triangularView<Eigen::Upper>().solve(rest);
  }
  return x;
}

double ArrowFactor::inverse_form(const Vector& v) const {
  const Index p = parameters();
  Vector rest = v.head(p);
  double sum = 0.0;
  for (const Stretch& stretch : stretches_) {
    const Vector z = stretch.own().triangularView<Eigen::Upper>().transpose().solve(
        v.segment(stretch.first, stretch.size()));
    rest -= stretch.shared().transpose().lazyProduct(z);
    sum += z.squaredNorm();
  }
  const auto r = corner_.matrix().topLeftCorner(p, p).triangularView<Eigen::Upper>();
  return sum + Vector(r.transpose().solve(rest)).squaredNorm();
}

// What an initial state is not allowed to remove, as at a bound, stays in the errors.
Matrix ArrowFactor::eliminated() const {
  Matrix factor = corner_.matrix();
  if (!stretches_.empty()) {
    double& last = factor(parameters(), parameters());
    last = std::sqrt(last * last + of_initial_states());
  }
  return factor;
}

}  // namespace lagfit
