#include "simulate/stepper.hpp"

#include <algorithm>
#include <cmath>

#include "signal/filter.hpp"

namespace lagfit {
namespace {

constexpr double kShortestStep = 1.0 / 1024;

// exp(M) - I for M = matrices[0], in its place, and the derivatives of that for the slopes after it.
// Leaving the identity out keeps the digits of slow modes through the squarings.
void exponentiate(std::vector<Matrix>& matrices) {
  constexpr int kTerms = 12;
  const double norm = matrices[0].cwiseAbs().rowwise().sum().maxCoeff();
  const int squarings = std::isfinite(norm) ? std::max(std::ilogb(norm + 1e-300) + 3, 0) : 0;
  for (Matrix& matrix : matrices) {
    matrix *= std::ldexp(1.0, -squarings);
  }
  const std::vector<Matrix> m = matrices;
  const auto multiply_add = [&](const std::vector<Matrix>& left, double own, double scale) {
    const Matrix value = matrices[0];
    for (Index k = length(matrices) - 1; k >= 0; --k) {
      Matrix product = left[0] * matrices[k];
      if (k > 0) {
        product.noalias() += left[k] * value;
      }
      matrices[k] = scale * product + own * left[k];
    }
  };
  for (int term = kTerms; term >= 2; --term) {
    multiply_add(m, 1.0, 1.0 / term);
  }
  for (int k = 0; k < squarings; ++k) {
    multiply_add(std::vector(matrices), 2.0, 1.0);
  }
}

// Dormand and Prince's pair of orders 5 and 4. The last row of kStages is the result's.
constexpr std::array<double, 7> kTimes = {0.0, 0.2, 0.3, 0.8, 8.0 / 9, 1.0, 1.0};
constexpr std::array<std::array<double, 6>, 7> kStages = {{
    {},
    {0.2},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0.0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
}};
constexpr std::array<double, 7> kErrors = {71.0 / 57600,      0.0,        -71.0 / 16695, 71.0 / 1920,
                                           -17253.0 / 339200, 22.0 / 525, -1.0 / 40};

}  // namespace

void CompiledModel::check() const {
  motion.check();
  observe.check();
  measure.check();
  require_taps(taps, inputs);
  require(inputs >= 0 && parameters() >= 0 && outputs() >= 1 && states() >= 1 && dt > 0.0 &&
              kind <= Motion::kNonlinear && observe.arguments == motion.arguments &&
              measure.arguments == motion.arguments + 2 * outputs() &&
              length(measure.results) == states() + outputs() + 1,
          "the programs do not fit together");
}

Stepper::Stepper(const CompiledModel& model, const Matrix& parameters)
    : model_(&model),
      interpreter_(model.motion, parameters.rows()),
      trial_(parameters.rows(), model.states()),
      u_(model.drives()) {
  interpreter_.arguments(model.states() + model.drives(), model.parameters()) = parameters;
  rates_.fill(trial_);
  restart();
  if (model.kind == Motion::kLinear) {
    sample_exactly();
  }
}

void Stepper::restart() {
  step_ = 1.0;
  sizes_ = Vector::Zero(model_->states());
}

void Stepper::exchange(Snapshot& snapshot) {
  snapshot.number("step", step_);
  snapshot.array("sizes", sizes_);
  step_ = std::clamp(step_, kShortestStep, 1.0);
}

void Stepper::evaluate(const Matrix& state, const Vector& u, Matrix& result) {
  std::copy_n(state.data(), state.size(), interpreter_.arguments(0, state.cols()).data());
  interpreter_.arguments(state.cols(), u.size()).row(0) = u;
  interpreter_.run();
  for (Index k = 0; k < result.cols(); ++k) {
    result.col(k) = interpreter_.result(k);
  }
}

void Stepper::step(Matrix& state, const Vector& u_from, const Vector& u_to) {
  if (model_->kind == Motion::kDiscrete) {
    evaluate(state, u_from, state);
  } else if (model_->kind == Motion::kLinear) {
    step_exactly(state, u_from, model_->ramps ? u_to : u_from);
  } else {
    integrate(state, u_from, model_->ramps ? u_to : u_from);
  }
  state = state.unaryExpr([](double x) { return flushed(x); });
}

void Stepper::sample_exactly() {
  constexpr double kFar = 0x1p60;  // So far out, a constant rate cannot take digits from a slope.
  const Index n = model_->states();
  const Index nu = model_->drives();
  const Index size = n + 2 * nu + 1;
  std::vector<Matrix> generators(trial_.rows(), Matrix::Zero(size, size));
  for (Index column = -1; column < n + nu; ++column) {
    Vector point = Vector::Zero(n + nu);
    if (column >= 0) {
      point[column] = kFar;
    }
    trial_.setZero();
    trial_.row(0) = point.head(n);
    evaluate(trial_, point.tail(nu), rates_[column < 0 ? 0 : 1]);
    const Matrix rate = column < 0 ? rates_[0] : Matrix((rates_[1] - rates_[0]) / kFar);
    for (Index row = 0; row < rate.rows(); ++row) {
      generators[row].col(column < 0 ? size - 1 : column).head(n) = model_->dt * rate.row(row);
    }
  }
  generators[0].block(n, n + nu, nu, nu).setIdentity();
  exponentiate(generators);
  changes_.resize(trial_.size(), size);
  for (Index state = 0; state < n; ++state) {
    for (Index row = 0; row < trial_.rows(); ++row) {
      changes_.row(state * trial_.rows() + row) = generators[row].row(state);
    }
  }
  known_ = Vector::Ones(size);
}

void Stepper::step_exactly(Matrix& state, const Vector& u_from, const Vector& u_to) {
  const Index n = state.cols();
  const Index rows = state.rows();
  known_.head(known_.size() - 1) << state.row(0).transpose(), u_from, u_to - u_from;
  trial_.reshaped() = changes_.lazyProduct(known_);
  for (Index to = 0; to < n && rows > 1; ++to) {
    for (Index from = 0; from < n; ++from) {
      trial_.col(to).tail(rows - 1) += changes_(to * rows, from) * state.col(from).tail(rows - 1);
    }
  }
  state += trial_;
}

// The error, in units of what is allowed. The first rate must be that at `state`.
double Stepper::try_step(const Matrix& state, double begin, double size, const Vector& u_from,
                         const Vector& u_to) {
  constexpr double kTolerance = 1e-7;
  const double time = size * model_->dt;
  for (Index stage = 1; stage < length(rates_); ++stage) {
    trial_ = state;
    for (Index earlier = 0; earlier < stage; ++earlier) {
      trial_ += (time * kStages[stage][earlier]) * rates_[earlier];
    }
    u_ = u_from + (begin + kTimes[stage] * size) * (u_to - u_from);
    evaluate(trial_, u_, rates_[stage]);
  }
  double worst = 0.0;
  for (Index k = 0; k < state.cols(); ++k) {
    double error = 0.0;
    for (Index stage = 0; stage < length(rates_); ++stage) {
      error += time * kErrors[stage] * rates_[stage](0, k);
    }
    if (!std::isfinite(error)) {
      return INFINITY;
    }
    const double allowed =
        kTolerance * std::max({sizes_[k], std::abs(state(0, k)), std::abs(trial_(0, k)), 1e-290});
    worst = std::max(worst, std::abs(error) / allowed);
  }
  return worst;
}

// A jump in the rate, as from dry friction, can make any step too coarse. The shortest is therefore
// taken regardless, unless the state runs off in it.
void Stepper::integrate(Matrix& state, const Vector& u_from, const Vector& u_to) {
  evaluate(state, u_from, rates_[0]);
  for (double done = 0.0; done < 1.0;) {
    const bool last = step_ >= 0.95 * (1.0 - done);
    const double size = last ? 1.0 - done : step_;
    const double error = try_step(state, done, size, u_from, u_to);
    if (error <= 1.0 || step_ <= kShortestStep) {
      if (!std::isfinite(error)) {
        state.setConstant(NAN);
        return;
      }
      state.swap(trial_);
      rates_.front().swap(rates_.back());
      sizes_ = sizes_.cwiseMax(state.row(0).transpose().cwiseAbs());
      done = last ? 1.0 : done + size;
      if (last && error < 0.3 && size < step_) {
        return;  // A step that was cut short says nothing of the next.
      }
    }
    step_ = std::clamp(size * std::clamp(0.9 * std::pow(error + 1e-10, -0.2), 0.2, 5.0), kShortestStep, 1.0);
  }
}

}  // namespace lagfit
