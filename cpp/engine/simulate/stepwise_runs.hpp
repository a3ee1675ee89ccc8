#pragma once

#include <algorithm>

#include "simulate/segments.hpp"

// Runs that need only a runner's steps, whatever its family.
namespace lagfit {

template <class Runner>
void write_outputs(const Runner& runner, Index row, Eigen::Ref<RowMatrix>& y) {
  for (Index i = 0; i < y.cols(); ++i) {
    y(row, i) = runner.output(i);
  }
}

// Takes in a segment's warm-up, and returns the first row after it.
template <class Runner>
Index warm_up(Runner& runner, const Record& record, const WarmedSegment& segment, Eigen::Ref<RowMatrix>& y) {
  const IndexVector warm_ends = warmup_ends(record, segment);
  Sample sample(record);
  for (Index row = segment.rows.begin; row < warm_ends.maxCoeff(); ++row) {
    sample.read(record, row);
    runner.advance(sample.u);
    write_outputs(runner, row, y);
    sample.echo(warm_ends, row, y);
    sample.hide_after(warm_ends, row);
    runner.measure(sample.y);
  }
  return warm_ends.maxCoeff();
}

// Runs on without measurements, and writes the rows from `first_written` on.
template <class Runner>
void run_freely(Runner& runner, const Record& record, Sample& sample, Span rows, Index first_written,
                Eigen::Ref<RowMatrix>& y) {
  for (Index row = rows.begin; row < rows.end; ++row) {
    sample.read_inputs(record, row);
    runner.advance(sample.u);
    if (row >= first_written) {
      write_outputs(runner, row, y);
    }
    runner.coast();
  }
}

// Follows the measurements. From some rows on the way, it runs freely for a horizon and comes back.
template <class Runner, class Dynamics>
void predict_stepwise(const Dynamics& dynamics, const Record& record,
                      const std::vector<WarmedSegment>& segments, Index horizon, bool restart,
                      Eigen::Ref<RowMatrix>& y) {
  require(horizon >= 1 && horizon <= record.rows(), "the horizon must be from 1 to the record's length");
  require_measured(dynamics, record);
  Runner runner(dynamics, horizon);
  Sample sample(record);
  for (const WarmedSegment& segment : segments) {
    const Span rows = segment.rows;
    require_match(dynamics, record, rows, y);
    const IndexVector warm_ends = warmup_ends(record, segment);
    const Index first_scored = warm_ends.minCoeff();
    runner.restart();
    for (Index row = rows.begin; row < rows.end; ++row) {
      const bool whole_run = restart ? (row - first_scored) % horizon == 0 : row == first_scored;
      if (horizon > 1 && row >= first_scored && (whole_run || (!restart && row + horizon <= rows.end))) {
        runner.mark();
        run_freely(runner, record, sample, {row, std::min(row + horizon, rows.end)},
                   whole_run ? row : row + horizon - 1, y);
        runner.go_back();
      }
      sample.read(record, row);
      runner.advance(sample.u);
      if (horizon == 1 || row < first_scored) {
        write_outputs(runner, row, y);
      }
      sample.echo(warm_ends, row, y);
      runner.measure(sample.y);
    }
  }
}

// For a runner that knows the deviation of its own predictions, as is the next.
template <class Runner>
void run_into_future(Runner& runner, const Signals& future, Eigen::Ref<RowMatrix>& mean,
                     Eigen::Ref<RowMatrix>& deviation) {
  const Vector missing = Vector::Constant(mean.cols(), NAN);
  Vector u(future.cols());
  for (Index row = 0; row < future.rows(); ++row) {
    note_work(1000);
    u = future.row(row);
    runner.advance(u);
    for (Index i = 0; i < mean.cols(); ++i) {
      mean(row, i) = runner.output(i);
      deviation(row, i) = runner.deviation(i);
    }
    runner.measure(missing);
  }
}

template <class Runner, class Dynamics>
void forecast_by_filter(Runner& runner, const Dynamics& dynamics, const Record& history, Span rows,
                        const Signals& future, Eigen::Ref<RowMatrix>& mean,
                        Eigen::Ref<RowMatrix>& deviation) {
  require_forecast(dynamics, history, rows, future, mean, deviation);
  Sample sample(history);
  for (Index row = rows.begin; row < rows.end; ++row) {
    sample.read(history, row);
    runner.advance(sample.u);
    runner.measure(sample.y);
  }
  run_into_future(runner, future, mean, deviation);
}

}  // namespace lagfit
