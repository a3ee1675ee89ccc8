#include "simulate/narx_runs.hpp"

#include <algorithm>

#include "simulate/narx_blocks.hpp"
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

// The covariance of the errors in the recent outputs and noises, as far as they were not measured.
class Spread {
 public:
  Spread(const NarxDynamics& dynamics, Index rows)
      : dynamics_(dynamics),
        signals_(dynamics.outputs() * (dynamics.has_noise_terms() ? 2 : 1)),
        depth_(std::min(dynamics.feedback_lag(), rows) + 1),
        noise_(dynamics.noise_root() * dynamics.noise_root().transpose()),
        slopes_(dynamics.outputs(), length(dynamics.feedbacks())),
        by_feedback_(slopes_.cols()),
        unused_(dynamics.coefficients().size()) {
    constexpr Index kMostEntries = 5000;
    require(signals_ * depth_ <= kMostEntries, "the forecast reaches over too many lags");
    covariance_ = Matrix::Zero(signals_ * depth_, signals_ * depth_);
  }

  // Between a runner's advance and measure. Returns the variance of each prediction.
  Vector step(const NarxRunner& runner, const Vector& y) {
    const Index ny = dynamics_.outputs();
    Matrix with_past = Matrix::Zero(covariance_.rows(), ny);
    Matrix predictions = Matrix::Zero(ny, ny);
    for (Index i = 0; i < ny && runner.predicts(); ++i) {
      dynamics_.differentiate(i, runner.row(), unused_.data(), by_feedback_);
      slopes_.row(i) = by_feedback_;
      for_each_feedback(
          [&](Index f, Index place) { with_past.col(i) += slopes_(i, f) * covariance_.col(place); });
    }
    if (runner.predicts()) {
      for_each_feedback([&](Index f, Index place) { predictions += slopes_.col(f) * with_past.row(place); });
    }

    // A missing output errs by its prediction's error and its noise. A measured one passes the
    // prediction's error on to its residual.
    Matrix from_prediction = Matrix::Zero(signals_, ny);
    Matrix from_noise = from_prediction;
    for (Index signal = 0; signal < signals_; ++signal) {
      const bool missing = std::isnan(y[signal % ny]);
      from_noise(signal, signal % ny) = missing ? 1.0 : 0.0;
      from_prediction(signal, signal % ny) = (missing ? 1.0 : 0.0) - (signal < ny ? 0.0 : 1.0);
    }
    const Index first = (rows_++ % depth_) * signals_;
    const Matrix fresh = with_past * from_prediction.transpose();
    covariance_.middleCols(first, signals_) = fresh;
    covariance_.middleRows(first, signals_) = fresh.transpose();
    const Matrix of_predictions = from_prediction * predictions;
    const Matrix of_noise = from_noise * noise_;
    covariance_.block(first, first, signals_, signals_) =
        of_predictions * from_prediction.transpose() + of_noise * from_noise.transpose();
    return predictions.diagonal() + noise_.diagonal();
  }

 private:
  template <class Visit>
  void for_each_feedback(const Visit& visit) const {
    for (Index f = 0; f < slopes_.cols(); ++f) {
      const auto [signal, lag] = dynamics_.feedbacks()[f];
      if (lag <= rows_) {
        visit(f, ((rows_ - lag) % depth_) * signals_ + signal);
      }
    }
  }

  const NarxDynamics& dynamics_;
  Index signals_;
  Index depth_;
  Index rows_ = 0;
  Matrix noise_;
  Matrix slopes_;
  Vector by_feedback_;
  Vector unused_;
  Matrix covariance_;  // A ring of the last depth_ rows.
};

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
  Sample sample(history);
  // Gaps before a whole lag of measurements no longer count.
  Index unsure_from = rows.end;
  for (Index row = rows.end - 1; row >= std::max(rows.begin, unsure_from - dynamics.feedback_lag()); --row) {
    sample.read(history, row);
    unsure_from = sample.y.hasNaN() ? row : unsure_from;
  }
  NarxRunner runner(dynamics);
  Spread spread(dynamics, rows.end - unsure_from + future.rows());
  for (Index row = rows.begin; row < rows.end; ++row) {
    sample.read(history, row);
    runner.advance(sample.u);
    if (row >= unsure_from) {
      spread.step(runner, sample.y);
    }
    runner.measure(sample.y);
  }
  sample.y.setConstant(NAN);
  for (Index row = 0; row < future.rows(); ++row) {
    sample.u = future.row(row);
    runner.advance(sample.u);
    write_outputs(runner, row, mean);
    deviation.row(row) = spread.step(runner, sample.y).cwiseAbs().cwiseSqrt();
    runner.coast();
  }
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
