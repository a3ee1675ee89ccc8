#include "simulate/state_space_dynamics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "linalg/triangular_factor.hpp"

namespace lagfit {

StateSpaceDynamics::StateSpaceDynamics(const Matrix& system, IndexVector delays, Matrix steady,
                                       const Vector& state_scale, Uncertainty uncertainty)
    : order_(state_scale.size()), system_(system), delays_(std::move(delays)), steady_(std::move(steady)) {
  uncertainty_ = std::move(uncertainty);
  const Index n = order_;
  const Index nu = delays_.size();
  const Index ny = system.rows() - n;
  require(n <= kMostStates && ny >= 1 && system.cols() == n + nu + 1 + ny && steady_.rows() == n &&
              steady_.cols() == nu + ny + 1 && (delays_.array() >= 0).all() &&
              (state_scale.array() > 0.0).all(),
          "the matrices do not fit together");
  require_noise_root(uncertainty_.noise_root, ny);
  require(uncertainty_.y_spread.size() == ny && uncertainty_.u_spread.size() == nu &&
              uncertainty_.usual_y.size() == ny && uncertainty_.usual_u.size() == nu,
          "the uncertainty does not match the matrices");

  const Vector noise = uncertainty_.noise_root.rowwise().norm();
  layout_.inputs = nu;
  layout_.input_lag = nu > 0 ? delays_.maxCoeff() : 0;
  layout_.innovation_gain = system.rightCols(ny);
  layout_.innovation_gain.bottomRows(ny).setIdentity();
  layout_.entry_scale.resize(n + ny);
  layout_.entry_scale << state_scale, noise;
  for (Index i = 0; i < ny; ++i) {
    layout_.output_entries.push_back(n + i);
  }
  const double far = uncertainty_.y_spread.cwiseQuotient(noise).maxCoeff();
  for (Index k = 0; k < nu; ++k) {
    const double effect = system.col(n + k).cwiseQuotient(layout_.entry_scale).norm();
    if (effect > 0.0) {
      layout_.unknown_drives.push_back(
          {delays_[k], std::fmin(uncertainty_.u_spread[k], far / effect) * system.col(n + k)});
    }
  }
  // All but unknown, so that data far from the usual point is no surprise.
  constexpr double kWide = 100.0;
  layout_.initial_root = Matrix::Zero(n + ny, n);
  layout_.initial_root.diagonal() = kWide * far * state_scale;
}

void StateSpaceDynamics::advance(double* state, const InputHistory* inputs) const {
  std::array<double, kMostStates> before;  // NOLINT: only the entries that are copied next are read.
  std::copy_n(state, order_, before.begin());
  for (Index row = 0; row < system_.rows(); ++row) {
    const double* weights = &system_(row, 0);
    double sum = 0.0;
    if (inputs != nullptr) {
      for (Index k = 0; k < delays_.size(); ++k) {
        sum += weights[order_ + k] * (*inputs)[k][delays_[k]];
      }
      sum += weights[order_ + delays_.size()] * inputs->constant();
    }
    for (Index k = 0; k < order_; ++k) {
      sum += weights[k] * before[k];
    }
    state[row] = sum;
  }
}

Vector StateSpaceDynamics::state_at(const Vector& u, const Vector& y) const {
  Vector known(steady_.cols());
  known << u, y, 1.0;
  Vector state(states());
  state << steady_.lazyProduct(known), y;
  return state;
}

}  // namespace lagfit
