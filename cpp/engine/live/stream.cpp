#include "live/stream.hpp"

#include "simulate/linear_runner.hpp"
#include "simulate/narx_filter.hpp"
#include "simulate/stepwise_runs.hpp"

namespace lagfit {

class Follower {
 public:
  virtual ~Follower() = default;
  [[nodiscard]] virtual std::unique_ptr<Follower> copy() const = 0;
  virtual void restart() = 0;
  virtual void advance(const Vector& u) = 0;
  virtual void measure(const Vector& y) = 0;
  [[nodiscard]] virtual double output(Index i) const = 0;
  [[nodiscard]] virtual double deviation(Index i) const = 0;
  virtual void exchange(Snapshot& snapshot) = 0;
};

namespace {

template <class Runner>
class RunnerFollower final : public Follower {
 public:
  explicit RunnerFollower(Runner runner) : runner_(std::move(runner)) {}
  [[nodiscard]] std::unique_ptr<Follower> copy() const override {
    return std::make_unique<RunnerFollower>(runner_);
  }
  void restart() override { runner_.restart(); }
  void advance(const Vector& u) override { runner_.advance(u); }
  void measure(const Vector& y) override { runner_.measure(y); }
  [[nodiscard]] double output(Index i) const override { return runner_.output(i); }
  [[nodiscard]] double deviation(Index i) const override { return runner_.deviation(i); }
  void exchange(Snapshot& snapshot) override { runner_.exchange(snapshot); }

 private:
  Runner runner_;
};

template <class Runner>
std::unique_ptr<Follower> follower_of(Runner runner) {
  return std::make_unique<RunnerFollower<Runner>>(std::move(runner));
}

}  // namespace

Stream::Stream(const LinearDynamics& dynamics, const Options& options)
    : Stream(follower_of(LinearRunner(dynamics)), dynamics.inputs(), dynamics.outputs(), options) {}

Stream::Stream(const NarxDynamics& dynamics, const Options& options)
    : Stream(follower_of(NarxFilter(dynamics, dynamics.feedback_lag())), dynamics.inputs(),
             dynamics.outputs(), options) {}

Stream::Stream(const GreyDynamics& dynamics, const Options& options)
    : Stream(follower_of(GreyRunner(dynamics)), dynamics.inputs(), dynamics.outputs(), options) {}

Stream::Stream(std::unique_ptr<Follower> follower, Index inputs, Index outputs, const Options& options)
    : follower_(std::move(follower)),
      options_(options),
      inputs_(inputs),
      seen_(outputs),
      tests_(outputs, DriftTest(options.false_alarm_rate / static_cast<double>(outputs), options.white)),
      labs_(outputs),
      shifts_(outputs),
      unshifted_(outputs) {
  restart();
}

Stream::Stream(const Stream& other)
    : follower_(other.follower_->copy()),
      options_(other.options_),
      inputs_(other.inputs_),
      seen_(other.seen_),
      samples_(other.samples_),
      tests_(other.tests_),
      labs_(other.labs_),
      shifts_(other.shifts_),
      unshifted_(other.unshifted_),
      alarm_(other.alarm_) {}

Stream::~Stream() = default;

void Stream::restart() {
  follower_->restart();
  seen_.setZero();
  std::ranges::fill(labs_, LabValues());
}

bool Stream::step(const Vector& u, const Vector& y, Vector& predicted) {
  ++samples_;
  if (u.hasNaN()) {
    predicted.setConstant(NAN);
    restart();
    return true;
  }
  follower_->advance(u);
  bool alarmed = false;
  for (Index i = 0; i < outputs(); ++i) {
    predicted[i] = follower_->output(i) + shifts_[i].value();
    if (std::isnan(y[i])) {
      labs_[i].skip_row();
    } else if (const Index rows = labs_[i].take(); seen_[i] < options_.warmup) {
      seen_[i] = std::min(seen_[i] + LabValues::share_of(options_.warmup, rows), options_.warmup);
      predicted[i] = y[i];
    } else {
      const double deviation = options_.deviation_margin * follower_->deviation(i);
      // A shift that was followed still raises the alarm.
      const double residual = (y[i] - follower_->output(i) - shifts_[i].accepted()) / deviation;
      alarmed |= !std::isnan(residual) && tests_[i].take(residual);
      if (rows > 1) {
        shifts_[i].take(y[i] - predicted[i], deviation);
      }
    }
    unshifted_[i] = y[i] - shifts_[i].value();
  }
  if (alarmed && alarm_.since == 0) {
    alarm_ = present_evidence();
    alarm_.since = samples_;
  }
  if (!predicted.allFinite()) {
    restart();
    return false;
  }
  follower_->measure(unshifted_);
  return true;
}

Index Stream::take(const Record& record, const Spans& segments) {
  require(record.inputs() == inputs() && record.outputs() == outputs(),
          "the record does not match the model");
  require_within(segments, 0, record.rows());
  Sample sample(record);
  Vector predicted(outputs());
  for (const Span& rows : segments) {
    restart();
    for (Index row = rows.begin; row < rows.end; ++row) {
      sample.read(record, row);
      if (!step(sample.u, sample.y, predicted)) {
        return row;
      }
    }
  }
  if (segments.empty() || segments.back().end < record.rows()) {
    restart();
  }
  samples_ = 0;
  clear_drift();
  return -1;
}

void Stream::forecast(const Signals& future, Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation) {
  require_future(*this, future, mean, deviation);
  run_into_future(*follower_, future, mean, deviation);
  mean.rowwise() += shifts().transpose();
}

Vector Stream::shifts() const {
  Vector values(outputs());
  std::ranges::transform(shifts_, values.begin(), &LevelShift::value);
  return values;
}

Stream::Drift Stream::present_evidence() const {
  Drift strongest;
  for (Index i = 0; i < outputs(); ++i) {
    const auto [level, sign] = tests_[i].evidence();
    if (level > strongest.level) {
      strongest = {level, static_cast<Index>(sign), i, 0};
    }
  }
  return strongest;
}

Stream::Drift Stream::drift() const {
  const Drift now = present_evidence();
  return alarm_.since > 0 ? Drift{now.level, alarm_.sign, alarm_.output, alarm_.since} : now;
}

void Stream::clear_drift() {
  alarm_ = {};
  for (DriftTest& test : tests_) {
    test.clear();
  }
  std::ranges::for_each(shifts_, &LevelShift::accept);
}

void Stream::exchange(Snapshot& snapshot) {
  snapshot.count("samples", samples_);
  follower_->exchange(snapshot);
  for (Index i = 0; i < outputs(); ++i) {
    snapshot.count("seen", seen_[i], options_.warmup);
    tests_[i].exchange(snapshot);
    labs_[i].exchange(snapshot);
    shifts_[i].exchange(snapshot);
  }
  snapshot.count("alarm_since", alarm_.since);
  snapshot.count("alarm_sign", alarm_.sign, static_cast<Index>(DriftTest::Sign::kJump));
  snapshot.count("alarm_output", alarm_.output, outputs() - 1);
}

}  // namespace lagfit
