#include "simulate/narx_runs.hpp"

#include <algorithm>

#include "core/watch.hpp"
#include "simulate/narx_blocks.hpp"
#include "simulate/narx_filter.hpp"
#include "simulate/stepwise_runs.hpp"

namespace lagfit {
namespace {

// A free run that need not leave the runner at its end.
void coast_to_end(const NarxDynamics& dynamics, NarxRunner& runner, const Record& record, Span rows,
                  Eigen::Ref<RowMatrix>& y) {
  Sample sample(record);
  // Blocks need all lags known, and take a while to set up.
  const Index in_blocks =
      rows.size() < dynamics.lag() + kBlockRows ? rows.end : rows.begin + dynamics.lag() + 1;
  run_freely(runner, record, sample, {rows.begin, in_blocks}, rows.begin, y);
  if (in_blocks < rows.end) {
    coast_in_blocks(dynamics, runner, record, {in_blocks, rows.end}, y);
  }
}

}  // namespace

void simulate_from(const NarxDynamics& dynamics, const Record& record, Span rows, const Vector& u_before,
                   const Vector& y_before, Eigen::Ref<RowMatrix> y) {
  require_match(dynamics, record, rows, y);
  NarxRunner runner(dynamics);
  runner.settle(u_before, y_before);
  coast_to_end(dynamics, runner, record, rows, y);
}

void simulate(NarxRunner& runner, const NarxDynamics& dynamics, const Record& record,
              const WarmedSegment& segment, Eigen::Ref<RowMatrix> y) {
  require_match(dynamics, record, segment.rows, y);
  require_measured(dynamics, record);
  runner.restart();
  if (segment.rows.size() > 0 && segment.warmup < dynamics.lag()) {
    Sample first(record);
    first.read(record, segment.rows.begin);
    runner.settle(first.u, first.y.array().isNaN().select(dynamics.usual_y(), first.y));
  }
  const Index free_from = warm_up(runner, record, segment, y);
  coast_to_end(dynamics, runner, record, {free_from, segment.rows.end}, y);
}

void predict_restarting(const NarxDynamics& dynamics, const Record& record,
                        const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y) {
  predict_stepwise<NarxRunner>(dynamics, record, segments, horizon, true, y);
}

void predict_sliding(const NarxDynamics& dynamics, const Record& record,
                     const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y) {
  predict_stepwise<NarxRunner>(dynamics, record, segments, horizon, false, y);
}

void forecast(const NarxDynamics& dynamics, const Record& history, Span rows, const Signals& future,
              Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation) {
  require_forecast(dynamics, history, rows, future, mean, deviation);
  // An error reaches no further than from the first gap, which may spare a large covariance.
  Sample sample(history);
  Index first_gap = rows.begin;
  for (; first_gap < rows.end; ++first_gap) {
    sample.read(history, first_gap);
    if (sample.y.hasNaN()) {
      break;
    }
  }
  NarxFilter filter(dynamics, rows.end - first_gap + future.rows());
  forecast_by_filter(filter, dynamics, history, rows, future, mean, deviation);
}

Matrix steady_outputs(const NarxDynamics& dynamics, const Matrix& inputs) {
  constexpr Index kLongestRun = 100'000;
  const Index ny = dynamics.outputs();
  const Index stretch = dynamics.lag() + 8;
  Matrix steady = dynamics.usual_y().transpose().replicate(inputs.rows(), 1);
  NarxRunner runner(dynamics);
  Matrix recent(ny, stretch);
  for (Index start = 0; start < inputs.rows(); ++start) {
    const Vector u = inputs.row(start);
    runner.settle(u, dynamics.usual_y());
    Vector first_move;
    for (Index rows = 0; rows < kLongestRun + 2 * stretch; rows += stretch) {
      note_work(stretch * dynamics.coefficients().size());
      for (Index t = 0; t < stretch; ++t) {
        runner.advance(u);
        runner.coast();
        for (Index i = 0; i < ny; ++i) {
          recent(i, t) = runner.output(i);
        }
      }
      if (!recent.allFinite()) {
        break;
      }
      const Vector last = recent.col(stretch - 1);
      const Vector move = recent.rowwise().maxCoeff() - recent.rowwise().minCoeff();
      first_move = rows == 0 ? move : first_move;
      // Rounding may keep a slow model from ever coming quite to rest.
      const double share = rows < kLongestRun ? 1e-14 : 1e-4;
      if ((move.array() <= share * first_move.array() + 1e-15 * last.array().abs()).all()) {
        steady.row(start) = last;
        break;
      }
    }
  }
  return steady;
}

}  // namespace lagfit
