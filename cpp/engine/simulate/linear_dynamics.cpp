#include "simulate/linear_dynamics.hpp"

#include "core/watch.hpp"
#include "linalg/triangular_factor.hpp"

namespace lagfit {

// Each round doubles the length of the run. The state is in units of the noise throughout.
Matrix LinearDynamics::root_after_long_run() const {
  constexpr Index kLongestRun = 65'536;
  const Index n = states();
  const auto scale = layout_.entry_scale.array();
  Matrix transition = layout_.entry_scale.asDiagonal();
  for (auto column : transition.colwise()) {
    advance(column.data(), nullptr);
  }
  transition.array().colwise() /= scale;

  TriangularFactor factor(n);
  const auto add = [&](const Matrix& columns) {
    Matrix rows = (columns.array().colwise() / scale).transpose();
    factor.fold(rows);
  };
  add(layout_.innovation_gain * uncertainty_.noise_root);
  for (const UnknownDrive& drive : layout_.unknown_drives) {
    add(drive.column);
  }

  // A plant that is not stable has no such covariance, so the run ends once it has strayed far.
  const double far =
      10.0 * uncertainty_.y_spread.cwiseQuotient(uncertainty_.noise_root.rowwise().norm()).maxCoeff();
  for (Index run = 1; run < kLongestRun && transition.cwiseAbs().maxCoeff() > 0.01; run *= 2) {
    Matrix older = factor.matrix() * transition.transpose();
    const double reach = older.cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
    if (!(reach < (run < n ? 1e6 * far : far))) {
      break;
    }
    note_work(n * n * n);
    factor.fold(older);
    transition *= transition;
  }
  return factor.matrix().transpose().array().colwise() * scale;
}

}  // namespace lagfit
