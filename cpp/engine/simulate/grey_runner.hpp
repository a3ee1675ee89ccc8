#pragma once

#include "simulate/segments.hpp"
#include "simulate/stepper.hpp"

namespace lagfit {

// A grey box, twice: as it was written, and as an extended Kalman filter, whose state goes on with
// the entries of its covariance.
struct GreyDynamics {
  CompiledModel plain;
  CompiledModel filter;
  Vector parameters;
  Vector known_start;    // Of the plain model.
  Vector unknown_start;  // Of the filter.

  [[nodiscard]] Index inputs() const { return plain.inputs; }
  [[nodiscard]] Index outputs() const { return plain.outputs(); }
  void check() const;
};

// A grey box on its way through a record. For each row, call advance, and then measure or coast.
class GreyRunner {
 public:
  explicit GreyRunner(const GreyDynamics& dynamics, Index lookahead = 0);

  // The next row is the first of a segment: with an unknown state, or with this one.
  void restart();
  void start_at(const Vector& state);

  void advance(const Vector& u);
  void measure(const Vector& y);

  // Goes on without measurements, and so without the covariance.
  void coast();

  // Between advance and measure.
  [[nodiscard]] double output(Index i) const { return half().observe.result(i)[0]; }
  [[nodiscard]] double deviation(Index i) const;
  [[nodiscard]] const Matrix& state() const { return now_.state; }

  // Between rows: remembers the place, to which go_back returns.
  void mark() { marked_ = now_; }
  void go_back() { now_ = marked_; }

  // Between rows, of a runner that has never coasted.
  void exchange(Snapshot& snapshot);

 private:
  struct Half {
    Half(const CompiledModel& model, const Vector& parameters);
    Stepper stepper;
    Interpreter observe;
    Interpreter measure;
  };
  struct Place {
    Matrix state;
    DelayLine line;
    bool filtering = true;
    bool begun = false;
  };

  [[nodiscard]] const Half& half() const { return now_.filtering ? filter_ : plain_; }
  // Whether the outputs were near enough to linear over the update that has just taken in y.
  bool update_holds(const Vector& y);

  const GreyDynamics* dynamics_;
  Half plain_;
  Half filter_;
  Place now_;
  Place marked_;
  Vector earlier_drives_;
  Matrix before_;  // The state before the latest measurement.
};

// Sets the arguments that every program of a model starts with, and runs it.
void run_at(Interpreter& interpreter, const Matrix& state, const Vector& u);

// Runs a model's `measure`, and takes the state from it.
void take_measurement(Interpreter& interpreter, const CompiledModel& model, Matrix& state, const Vector& u,
                      const Vector& y);

// Whole runs. Each means what its namesake in simulate/runs.hpp does, but a free run from inputs
// alone begins at the known start.
void simulate_from(const GreyDynamics& dynamics, const Record& record, Span rows, const Vector& u_before,
                   const Vector& y_before, Eigen::Ref<RowMatrix> y);
void simulate(GreyRunner& runner, const GreyDynamics& dynamics, const Record& record,
              const WarmedSegment& segment, Eigen::Ref<RowMatrix> y);
void predict_restarting(const GreyDynamics& dynamics, const Record& record,
                        const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y);
void predict_sliding(const GreyDynamics& dynamics, const Record& record,
                     const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y);
void forecast(const GreyDynamics& dynamics, const Record& history, Span rows, const Signals& future,
              Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation);

// The filter's estimate of the state at each row, after that row's measurement.
void estimate_states(const GreyDynamics& dynamics, const Record& record, const Spans& segments,
                     Eigen::Ref<RowMatrix> states);

}  // namespace lagfit
