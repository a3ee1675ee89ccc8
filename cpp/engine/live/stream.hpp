#pragma once

#include <memory>

#include "live/drift_test.hpp"
#include "live/level_shift.hpp"
#include "simulate/grey_runner.hpp"
#include "simulate/lab_values.hpp"
#include "simulate/linear_dynamics.hpp"
#include "simulate/narx_dynamics.hpp"

namespace lagfit {

// A runner of any family that knows the deviation of its predictions.
class Follower;

// A model that is fed one sample at a time, for ever. Its dynamics must outlive it.
class Stream {
 public:
  struct Options {
    Index warmup = 0;  // The measurements of each output that a segment echoes.
    double false_alarm_rate = 1e-6;
    bool white = true;
    double deviation_margin = 1.0;  // Allows for error in the noise level.
  };
  struct Drift {
    double level = 0.0;
    Index sign = 0;
    Index output = 0;
    Index since = 0;  // The samples taken when the alarm was raised, or 0.
  };

  Stream(const LinearDynamics& dynamics, const Options& options);
  Stream(const NarxDynamics& dynamics, const Options& options);
  Stream(const GreyDynamics& dynamics, const Options& options);
  Stream(const Stream& other);
  Stream& operator=(const Stream&) = delete;
  ~Stream();

  // Predicts a sample, and then takes in its outputs. A missing input ends the segment, and gives
  // NaN. False if the prediction overflowed, which ends the segment too.
  bool step(const Vector& u, const Vector& y, Vector& predicted);

  // Steps through the segments of a record. Returns the row that overflowed, or -1.
  Index take(const Record& record, const Spans& segments);

  void restart();

  // Runs on without measurements, so call it on a copy.
  void forecast(const Signals& future, Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation);

  [[nodiscard]] Drift drift() const;
  void clear_drift();
  void exchange(Snapshot& snapshot);

  [[nodiscard]] Index inputs() const { return inputs_; }
  [[nodiscard]] Index outputs() const { return seen_.size(); }
  [[nodiscard]] Index samples() const { return samples_; }
  [[nodiscard]] Vector shifts() const;
  [[nodiscard]] Index measured() const { return seen_.minCoeff(); }

 private:
  Stream(std::unique_ptr<Follower> follower, Index inputs, Index outputs, const Options& options);
  [[nodiscard]] Drift present_evidence() const;

  std::unique_ptr<Follower> follower_;
  Options options_;
  Index inputs_;
  IndexVector seen_;  // The measurements of each output in this segment, up to the warm-up.
  Index samples_ = 0;
  std::vector<DriftTest> tests_;
  std::vector<LabValues> labs_;
  std::vector<LevelShift> shifts_;
  Vector unshifted_;  // The present sample's outputs, as the model is to see them.
  Drift alarm_;
};

}  // namespace lagfit
