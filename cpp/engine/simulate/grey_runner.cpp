#include "simulate/grey_runner.hpp"

#include <cmath>

#include "simulate/iterated_update.hpp"
#include "simulate/stepwise_runs.hpp"

namespace lagfit {

void GreyDynamics::check() const {
  plain.check();
  filter.check();
  require(filter.inputs == plain.inputs && filter.drives() == plain.drives() &&
              filter.outputs() == plain.outputs() && filter.states() >= plain.states() &&
              plain.parameters() == parameters.size() && filter.parameters() == parameters.size() &&
              known_start.size() == plain.states() && unknown_start.size() == filter.states(),
          "the filter, the parameters and the starts must match the model");
}

void run_at(Interpreter& interpreter, const Matrix& state, const Vector& u) {
  interpreter.arguments(0, state.cols()) = state;
  interpreter.arguments(state.cols(), u.size()).row(0) = u;
  interpreter.run();
}

void take_measurement(Interpreter& interpreter, const CompiledModel& model, Matrix& state, const Vector& u,
                      const Vector& y) {
  const Index ny = y.size();
  auto measured = interpreter.arguments(model.motion.arguments, 2 * ny);
  for (Index i = 0; i < ny; ++i) {
    measured(0, i) = std::isnan(y[i]) ? 0.0 : y[i];
    measured(0, ny + i) = std::isnan(y[i]) ? 0.0 : 1.0;
  }
  run_at(interpreter, state, u);
  for (Index k = 0; k < state.cols(); ++k) {
    state.col(k) = interpreter.result(k);
  }
}

GreyRunner::Half::Half(const CompiledModel& model, const Vector& parameters)
    : stepper(model, parameters.transpose()), observe(model.observe, 1), measure(model.measure, 1) {
  for (Interpreter* interpreter : {&observe, &measure}) {
    interpreter->arguments(model.states() + model.drives(), parameters.size()) = parameters.transpose();
  }
}

GreyRunner::GreyRunner(const GreyDynamics& dynamics, Index /*lookahead*/)
    : dynamics_(&dynamics),
      plain_(dynamics.plain, dynamics.parameters),
      filter_(dynamics.filter, dynamics.parameters),
      now_{{}, DelayLine(dynamics.inputs(), dynamics.plain.taps)},
      marked_(now_) {}

void GreyRunner::restart() {
  now_.state = dynamics_->unknown_start.transpose();
  now_.filtering = true;
  now_.begun = false;
  plain_.stepper.restart();
  filter_.stepper.restart();
}

void GreyRunner::start_at(const Vector& state) {
  restart();
  now_.state = state.transpose();
  now_.filtering = false;
}

void GreyRunner::advance(const Vector& u) {
  Half& own = now_.filtering ? filter_ : plain_;
  earlier_drives_ = now_.line.drives();
  now_.line.take(u, !now_.begun);
  if (now_.begun) {
    own.stepper.step(now_.state, earlier_drives_, now_.line.drives());
  }
  now_.begun = true;
  run_at(own.observe, now_.state, now_.line.drives());
}

void GreyRunner::measure(const Vector& y) {
  before_ = now_.state;
  take_measurement(filter_.measure, dynamics_->filter, now_.state, now_.line.drives(), y);
  if (update_holds(y)) {
    return;
  }
  // A long step along a tangent lands far off, and the covariance shrinks too much to come back.
  const Vector likeliest =
      likeliest_state(dynamics_->plain, dynamics_->parameters, before_, now_.line.drives(), y);
  now_.state = before_;
  now_.state.leftCols(likeliest.size()) = likeliest.transpose();
  take_measurement(filter_.measure, dynamics_->filter, now_.state, now_.line.drives(),
                   y);  // For the covariance there.
  now_.state.leftCols(likeliest.size()) = likeliest.transpose();
}

// If the outputs are linear in the state, an update leaves errors that are smaller against the noise than
// the innovations were against their own deviations.
bool GreyRunner::update_holds(const Vector& y) {
  constexpr double kAllowance = 1.0;  // In variances of the noise, below which curvature does not show.
  const Index n = dynamics_->plain.states();
  plain_.observe.arguments(0, n) = now_.state.leftCols(n);
  plain_.observe.arguments(n, now_.line.drives().size()).row(0) = now_.line.drives();
  plain_.observe.run();
  double left = 0.0;
  double innovations = 0.0;
  for (Index i = 0; i < y.size(); ++i) {
    if (!std::isnan(y[i])) {
      const double error = y[i] - plain_.observe.result(i)[0];
      const double innovation = filter_.measure.result(now_.state.cols() + i)[0];
      left += error * error / plain_.observe.result(y.size() + i)[0];
      innovations += innovation * innovation;
    }
  }
  // A run that has overflowed is beyond mending.
  return !std::isfinite(innovations) || left <= (1.0 + 1e-9) * innovations + kAllowance;
}

void GreyRunner::coast() {
  now_.state.conservativeResize(1, dynamics_->plain.states());
  now_.filtering = false;
}

void GreyRunner::exchange(Snapshot& snapshot) {
  snapshot.flag("begun", now_.begun);
  if (now_.begun) {
    now_.line.exchange(snapshot);
    snapshot.array("state", now_.state);
    filter_.stepper.exchange(snapshot);
  }
}

double GreyRunner::deviation(Index i) const {
  return std::sqrt(std::abs(half().observe.result(dynamics_->outputs() + i)[0]));
}

void simulate_from(const GreyDynamics& dynamics, const Record& record, Span rows, const Vector& /*u_before*/,
                   const Vector& /*y_before*/, Eigen::Ref<RowMatrix> y) {
  require_match(dynamics, record, rows, y);
  GreyRunner runner(dynamics);
  Sample sample(record);
  runner.start_at(dynamics.known_start);
  run_freely(runner, record, sample, rows, rows.begin, y);
}

void simulate(GreyRunner& runner, const GreyDynamics& dynamics, const Record& record,
              const WarmedSegment& segment, Eigen::Ref<RowMatrix> y) {
  require_match(dynamics, record, segment.rows, y);
  require_measured(dynamics, record);
  Sample sample(record);
  runner.restart();
  const Index free_from = warm_up(runner, record, segment, y);
  run_freely(runner, record, sample, {free_from, segment.rows.end}, free_from, y);
}

void predict_restarting(const GreyDynamics& dynamics, const Record& record,
                        const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y) {
  predict_stepwise<GreyRunner>(dynamics, record, segments, horizon, true, y);
}

void predict_sliding(const GreyDynamics& dynamics, const Record& record,
                     const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y) {
  predict_stepwise<GreyRunner>(dynamics, record, segments, horizon, false, y);
}

void forecast(const GreyDynamics& dynamics, const Record& history, Span rows, const Signals& future,
              Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation) {
  GreyRunner runner(dynamics);
  runner.restart();
  forecast_by_filter(runner, dynamics, history, rows, future, mean, deviation);
}

void estimate_states(const GreyDynamics& dynamics, const Record& record, const Spans& segments,
                     Eigen::Ref<RowMatrix> states) {
  require_measured(dynamics, record);
  require_within(segments, 0, record.rows());
  require(record.inputs() == dynamics.inputs() && states.rows() == record.rows() &&
              states.cols() == dynamics.plain.states(),
          "the result does not match the record");
  GreyRunner runner(dynamics);
  Sample sample(record);
  for (const Span& segment : segments) {
    runner.restart();
    for (Index row = segment.begin; row < segment.end; ++row) {
      sample.read(record, row);
      runner.advance(sample.u);
      runner.measure(sample.y);
      states.row(row) = runner.state().leftCols(states.cols());
    }
  }
}

}  // namespace lagfit
