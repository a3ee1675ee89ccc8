#include "simulate/runs.hpp"

#include <algorithm>
#include <cmath>

#include "signal/filter.hpp"
#include "simulate/lookahead.hpp"
#include "simulate/stepwise_runs.hpp"

namespace lagfit {
namespace {

void write_outputs(const LinearDynamics& dynamics, const Vector& state, Index row, Eigen::Ref<RowMatrix>& y) {
  for (Index i = 0; i < y.cols(); ++i) {
    y(row, i) = state[dynamics.layout().output_entries[i]];
  }
}

// Runs on without measurements. `first` is the segment's first row.
void coast(const LinearDynamics& dynamics, const LinearRunner& runner, const Record& record, Index first,
           Span rows, Eigen::Ref<RowMatrix>& y) {
  Vector state = runner.state();
  InputHistory inputs = runner.inputs();
  Sample sample(record);
  const Index lags_known = std::max(rows.begin, first + dynamics.layout().input_lag);
  for (Index row = rows.begin; row < rows.end; ++row) {
    if (row == lags_known && dynamics.run_in_blocks(state, record, {row, rows.end}, y)) {
      return;
    }
    sample.read(record, row);
    inputs.push(sample.u);
    dynamics.advance(state.data(), &inputs);
    write_outputs(dynamics, state, row, y);
    if (row % kBlockRows == 0) {
      state = state.unaryExpr(&flushed);
    }
  }
}

}  // namespace

void simulate_from(const LinearDynamics& dynamics, const Record& record, Span rows, const Vector& u_before,
                   const Vector& y_before, Eigen::Ref<RowMatrix> y) {
  require_match(dynamics, record, rows, y);
  LinearRunner runner(dynamics);
  runner.settle(u_before, y_before);
  coast(dynamics, runner, record, rows.begin, rows, y);
}

void simulate(LinearRunner& runner, const LinearDynamics& dynamics, const Record& record,
              const WarmedSegment& segment, Eigen::Ref<RowMatrix> y) {
  require_match(dynamics, record, segment.rows, y);
  require_measured(dynamics, record);
  const IndexVector warm_ends = warmup_ends(record, segment);
  const Index free_from = std::min(std::max(warm_ends.maxCoeff(), segment.rows.begin + 1), segment.rows.end);
  Sample sample(record);
  runner.restart();
  for (Index row = segment.rows.begin; row < free_from; ++row) {
    sample.read(record, row);
    runner.advance(sample.u);
    write_outputs(dynamics, runner.state(), row, y);
    sample.echo(warm_ends, row, y);
    sample.hide_after(warm_ends, row);
    runner.measure(sample.y);
  }
  coast(dynamics, runner, record, segment.rows.begin, {free_from, segment.rows.end}, y);
}

void predict_restarting(const LinearDynamics& dynamics, const Record& record,
                        const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y) {
  require(horizon >= 1, "the horizon must be at least 1");
  require_measured(dynamics, record);
  LinearRunner runner(dynamics);
  Sample sample(record);
  Vector coasting;
  for (const WarmedSegment& segment : segments) {
    require_match(dynamics, record, segment.rows, y);
    const IndexVector warm_ends = warmup_ends(record, segment);
    const Index first_scored = warm_ends.minCoeff();
    const Index last_echo = warm_ends.maxCoeff();
    runner.restart();
    for (Index row = segment.rows.begin; row < segment.rows.end; ++row) {
      sample.read(record, row);
      runner.advance(sample.u);
      if (horizon > 1 && row > first_scored && (row - first_scored) % horizon != 0) {
        dynamics.advance(coasting.data(), &runner.inputs());
      } else if (horizon > 1) {
        coasting = runner.state();
      }
      write_outputs(dynamics, horizon > 1 ? coasting : runner.state(), row, y);
      if (row < last_echo) {
        sample.echo(warm_ends, row, y);
      }
      runner.measure(sample.y);
    }
  }
}

void predict_sliding(const LinearDynamics& dynamics, const Record& record,
                     const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y) {
  require(horizon >= 1 && horizon <= record.rows(), "the horizon must be from 1 to the record's length");
  require_measured(dynamics, record);
  const Lookahead lookahead(dynamics, horizon);
  LinearRunner runner(dynamics);
  Sample sample(record);
  for (const WarmedSegment& segment : segments) {
    const Span rows = segment.rows;
    require_match(dynamics, record, rows, y);
    // Until a row is a whole horizon past the warm-up, its prediction is a free run from there.
    const IndexVector firsts = warmup_ends(record, segment).cwiseMax(rows.begin + 1).array() + (horizon - 1);
    WarmedSegment start = segment;
    start.rows.end = std::min(firsts.maxCoeff(), rows.end);
    simulate(runner, dynamics, record, start, y);

    runner.restart();
    for (Index row = rows.begin; row < rows.end - horizon; ++row) {
      sample.read(record, row);
      runner.advance(sample.u);
      runner.measure(sample.y);
      for (Index i = 0; i < y.cols(); ++i) {
        if (row + horizon >= firsts[i]) {
          y(row + horizon, i) = lookahead.from_state(i, runner.state());
        }
      }
    }
    for (Index i = 0; i < y.cols(); ++i) {
      lookahead.add_from_inputs(i, record, rows.begin, {firsts[i], rows.end}, y);
    }
  }
}

void forecast(const LinearDynamics& dynamics, const Record& history, Span rows, const Signals& future,
              Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation) {
  LinearRunner runner(dynamics);
  forecast_by_filter(runner, dynamics, history, rows, future, mean, deviation);
}

Index settling_rows(const LinearDynamics& dynamics, Index least, Index most) {
  const Vector allowed = std::sqrt(1.01) * dynamics.uncertainty().noise_root.rowwise().norm();
  const Vector u = Vector::Zero(dynamics.inputs());
  const Vector y = Vector::Zero(dynamics.outputs());
  LinearRunner runner(dynamics);
  Index settled_since = 0;
  // An oscillating mode passes through zero, so one quiet row proves little.
  for (Index row = 0; settled_since < most && row < std::max(least, 2 * settled_since) + 2; ++row) {
    runner.advance(u);
    for (Index i = 0; i < y.size(); ++i) {
      if (runner.deviation(i) > allowed[i]) {
        settled_since = row + 1;
      }
    }
    runner.measure(y);
  }
  return std::max(least, settled_since);
}

}  // namespace lagfit
