#include "simulate/linear_runner.hpp"

#include <cmath>

#include "core/watch.hpp"
#include "linalg/triangular_factor.hpp"
#include "signal/filter.hpp"

namespace lagfit {

LinearRunner::LinearRunner(const LinearDynamics& dynamics)
    : dynamics_(&dynamics),
      shock_(dynamics.layout().innovation_gain * dynamics.uncertainty().noise_root),
      inputs_(dynamics.inputs(), dynamics.layout().input_lag),
      state_(Vector::Zero(dynamics.states())),
      innovation_(dynamics.outputs()),
      work_(dynamics.states()) {}

void LinearRunner::settle(const Vector& u, const Vector& y) {
  require(u.size() == dynamics_->inputs() && y.size() == dynamics_->outputs(),
          "the start does not match the model");
  inputs_.fill(u);
  state_ = dynamics_->state_at(u, y);
  rank_ = 0;
  rows_ = dynamics_->layout().input_lag + 1;
}

void LinearRunner::start_unknown(const Vector& u) {
  const Uncertainty& prior = dynamics_->uncertainty();
  inputs_.fill(u);
  state_ = dynamics_->state_at(prior.usual_u.array().isNaN().select(u, prior.usual_u), prior.usual_y);
  rank_ = 0;
  add_uncertainty(dynamics_->layout().initial_root);
}

void LinearRunner::advance(const Vector& u) {
  if (rows_ == 0) {
    start_unknown(u);
  }
  inputs_.push(u);
  dynamics_->advance(state_.data(), &inputs_);
  advance_uncertainty();
  if (++rows_ % kBlockRows == 0) {
    state_ = state_.unaryExpr(&flushed);
  }
}

void LinearRunner::advance_uncertainty() {
  // The gain depends on the square of this, so dropping such a column changes no digit that counts.
  constexpr double kNegligible = 1e-7;
  const LinearDynamics::Layout& layout = dynamics_->layout();
  for (Index c = rank_ - 1; c >= 0; --c) {
    dynamics_->advance(root_.col(c).data(), nullptr);
    if ((root_.col(c).array().abs() <= kNegligible * layout.entry_scale.array()).all()) {
      root_.col(c) = root_.col(--rank_);
    }
  }
  if (rows_ < layout.input_lag) {
    for (const LinearDynamics::UnknownDrive& drive : layout.unknown_drives) {
      if (rows_ < drive.rows) {
        add_uncertainty(drive.column);
      }
    }
  }
}

void LinearRunner::add_uncertainty(const Eigen::Ref<const Matrix>& columns) {
  const Index n = state_.size();
  if (root_.size() == 0) {
    root_.resize(n, 2 * n);  // Late, since a run from a known state never needs it.
  }
  if (rank_ + columns.cols() > root_.cols()) {
    // Scaled, so that the factor's threshold for an empty column means the same in any units.
    const auto scale = dynamics_->layout().entry_scale.array();
    Matrix rows = (root_.leftCols(rank_).array().colwise() / scale).transpose();
    TriangularFactor factor(n);
    factor.fold(rows);
    root_.leftCols(n) = factor.matrix().transpose().array().colwise() * scale;
    rank_ = n;
  }
  root_.middleCols(rank_, columns.cols()) = columns;
  rank_ += columns.cols();
}

double LinearRunner::deviation(Index i) const {
  const Index entry = dynamics_->layout().output_entries[i];
  const double from_state = rank_ > 0 ? root_.row(entry).head(rank_).squaredNorm() : 0.0;
  return std::sqrt(from_state + shock_.row(entry).squaredNorm());
}

void LinearRunner::measure(const Vector& y) {
  const LinearDynamics::Layout& layout = dynamics_->layout();
  const Index ny = dynamics_->outputs();
  if (rank_ == 0 && !y.hasNaN()) {
    for (Index i = 0; i < ny; ++i) {
      innovation_[i] = y[i] - output(i);
    }
    for (Index i = 0; i < ny; ++i) {
      state_ += innovation_[i] * layout.innovation_gain.col(i);
    }
    for (Index i = 0; i < ny; ++i) {
      state_[layout.output_entries[i]] = y[i];
    }
    return;
  }
  note_work(rank_ * state_.size() * (ny + 1));
  add_uncertainty(shock_);
  for (Index i = 0; i < ny; ++i) {
    if (!std::isnan(y[i])) {
      measure_one(layout.output_entries[i], y[i]);
    }
  }
}

// A reflection gathers all the uncertainty of this entry in the last column, which the measurement
// then removes. The largest column goes last, so that its size cannot swamp the others' digits.
void LinearRunner::measure_one(Index entry, double value) {
  Index largest = 0;
  root_.row(entry).head(rank_).cwiseAbs().maxCoeff(&largest);
  const Index last = --rank_;
  root_.col(largest).swap(root_.col(last));
  const double pivot = root_(entry, last);
  const double reflected = -std::copysign(root_.row(entry).head(last + 1).norm(), pivot);
  const double head = pivot - reflected;

  work_ = root_.col(last);
  for (Index c = 0; c < last; ++c) {
    work_ += (root_(entry, c) / head) * root_.col(c);
  }
  for (Index c = 0; c < last; ++c) {
    root_.col(c) += (root_(entry, c) / reflected) * work_;
    root_(entry, c) = 0.0;
  }
  state_ += ((value - state_[entry]) / reflected) * (root_.col(last) + (head / reflected) * work_);
  state_[entry] = value;
}

void LinearRunner::exchange(Snapshot& snapshot) {
  const Index n = state_.size();
  snapshot.count("rows", rows_);
  if (rows_ == 0) {
    return;
  }
  inputs_.exchange(snapshot, "inputs");
  snapshot.array("state", state_);
  snapshot.count("rank", rank_, 2 * n);
  if (rank_ > 0) {
    root_.resize(n, 2 * n);
    snapshot.numbers("root", root_.data(), n * rank_);
  }
}

}  // namespace lagfit
