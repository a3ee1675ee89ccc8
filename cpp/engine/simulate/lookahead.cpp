#include "simulate/lookahead.hpp"

#include <algorithm>

#include "core/watch.hpp"
#include "signal/filter.hpp"

namespace lagfit {
namespace {

// The outputs after each of `steps` steps, while zeros follow the inputs.
Matrix response(const LinearDynamics& dynamics, Vector state, InputHistory inputs, Index steps) {
  const Vector zeros = Vector::Zero(dynamics.inputs());
  Matrix outputs(steps, dynamics.outputs());
  for (Index step = 0; step < steps; ++step) {
    note_work(20 * state.size());
    dynamics.advance(state.data(), &inputs);
    inputs.push(zeros);
    state = state.unaryExpr(&flushed);
    for (Index i = 0; i < dynamics.outputs(); ++i) {
      outputs(step, i) = state[dynamics.layout().output_entries[i]];
    }
  }
  return outputs;
}

}  // namespace

Lookahead::Lookahead(const LinearDynamics& dynamics, Index horizon)
    : state_weights_(dynamics.states(), dynamics.outputs()) {
  const Index n = dynamics.states();
  const Index input_lag = dynamics.layout().input_lag;
  const InputHistory none(dynamics.inputs(), input_lag, 0.0);
  constant_ =
      response(dynamics, Vector::Zero(n), {dynamics.inputs(), input_lag}, horizon).bottomRows(1).transpose();
  for (Index entry = 0; entry < n; ++entry) {
    state_weights_.row(entry) = response(dynamics, Vector::Unit(n, entry), none, horizon).bottomRows(1);
  }
  for (Index k = 0; k < dynamics.inputs(); ++k) {
    InputHistory pulse = none;
    pulse.push(Vector::Unit(dynamics.inputs(), k));
    Matrix taps(horizon + input_lag, dynamics.outputs());
    taps.topRows(horizon) = response(dynamics, Vector::Zero(n), pulse, horizon);
    // Part of an older input's effect is in the state already.
    for (Index lag = horizon; lag < taps.rows(); ++lag) {
      pulse.push(Vector::Zero(dynamics.inputs()));
      taps.row(lag) = response(dynamics, Vector::Zero(n), pulse, horizon).bottomRows(1);
    }
    input_taps_.push_back(std::move(taps));
  }
}

void Lookahead::add_from_inputs(Index output, const Record& record, Index first, Span rows,
                                Eigen::Ref<RowMatrix> y) const {
  for (Index k = 0; k < length(input_taps_) && rows.size() > 0; ++k) {
    const auto all_taps = input_taps_[k].col(output);
    const double negligible = 1e-20 * all_taps.cwiseAbs().maxCoeff();
    Index past = all_taps.size() - 1;
    while (past > 0 && std::abs(all_taps[past]) < negligible) {
      --past;
    }
    const Vector taps = all_taps.head(past + 1);
    const Index block_rows = std::min(rows.size(), 4 * kBlockRows);
    Vector u(past + block_rows);
    Vector sum(block_rows);
    for (Index begin = rows.begin; begin < rows.end; begin += block_rows) {
      const Index n = std::min(block_rows, rows.end - begin);
      const Index unknown = std::max<Index>(first + past - begin, 0);
      u.head(unknown).setConstant(record.u(first, k));
      record.load(record.outputs() + k, {begin - past + unknown, begin + n}, u.data() + unknown);
      sum.setZero();
      add_convolution(taps, 1.0, u.data() + past, n, sum.data());
      y.col(output).segment(begin, n) += sum.head(n);
    }
  }
}

}  // namespace lagfit
