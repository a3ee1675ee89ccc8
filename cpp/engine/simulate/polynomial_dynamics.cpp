#include "simulate/polynomial_dynamics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "linalg/triangular_factor.hpp"
#include "signal/filter.hpp"

namespace lagfit {
namespace {

double weighted_sum(const Vector& weights, const double* values) {
  constexpr Index kWorthVectorising = 8;
  if (weights.size() >= kWorthVectorising) {
    return weights.dot(Eigen::Map<const Vector>(values, weights.size()));
  }
  double sum = 0.0;
  for (Index k = weights.size() - 1; k >= 0; --k) {
    sum += weights[k] * values[k];
  }
  return sum;
}

auto part(Vector& state, Span entries) { return state.segment(entries.begin, entries.size()); }

}  // namespace

PolynomialDynamics::PolynomialDynamics(const Orders& orders, const Vector& parameters,
                                       Uncertainty uncertainty)
    : integrated_(orders.integrate_noise), coupled_(orders.na.sum() > orders.na.trace()) {
  orders.check();
  equations_ = unpack(orders, parameters);
  uncertainty_ = std::move(uncertainty);
  const Index ny = orders.outputs();
  require_noise_root(uncertainty_.noise_root, ny);
  require(uncertainty_.y_spread.size() == ny && uncertainty_.u_spread.size() == orders.inputs() &&
              uncertainty_.usual_y.size() == ny && uncertainty_.usual_u.size() == orders.inputs(),
          "the uncertainty does not match the orders");
  layout_.inputs = orders.inputs();
  layout_.input_lag = orders.input_lag();
  describe_noise(lay_out(orders));
  describe_unknown_drives();
  describe_unknown_start(orders.nc.sum() + orders.nf.sum() == 0);
}

Index PolynomialDynamics::lay_out(const Orders& orders) {
  Index used = 0;
  const auto take = [&](Index lags) {
    used += lags + 1;
    return Span{used - lags - 1, used};
  };
  for (Index i = 0; i < orders.outputs(); ++i) {
    const Equation& equation = equations_[i];
    Entries& entries = entries_.emplace_back();
    entries.y = take(orders.na.col(i).maxCoeff());
    for (const Branch& branch : equation.branches) {
      entries.w.push_back(take(branch.f.size()));
    }
    entries.v = take(equation.whole_d.size());
    entries.e = take(equation.c.size());
    layout_.output_entries.push_back(entries.y.begin);
  }
  return used;
}

void PolynomialDynamics::describe_noise(Index states) {
  layout_.innovation_gain = Matrix::Zero(states, outputs());
  layout_.entry_scale.resize(states);
  for (Index i = 0; i < outputs(); ++i) {
    const Entries& entries = entries_[i];
    for (const Span& signal : {entries.y, entries.v, entries.e}) {
      layout_.innovation_gain(signal.begin, i) = 1.0;
    }
    part(layout_.entry_scale, {entries.y.begin, entries.e.end})
        .setConstant(uncertainty_.noise_root.row(i).norm());
  }
}

void PolynomialDynamics::describe_unknown_drives() {
  for (Index i = 0; i < outputs(); ++i) {
    for (Index k = 0; k < length(entries_[i].w); ++k) {
      const Branch& branch = equations_[i].branches[k];
      const double size = std::fmin(branch.b.values.lpNorm<1>() * uncertainty_.u_spread[branch.input],
                                    uncertainty_.y_spread[i]);
      Vector column = Vector::Zero(states());
      column[entries_[i].y.begin] = column[entries_[i].w[k].begin] = size;
      layout_.unknown_drives.push_back({branch.delay + branch.b.size() - 1, std::move(column)});
    }
  }
}

void PolynomialDynamics::describe_unknown_start(bool measurements_fix_the_state) {
  Matrix& root = layout_.initial_root;
  if (measurements_fix_the_state) {
    Vector spread(states());
    for (Index i = 0; i < outputs(); ++i) {
      part(spread, {entries_[i].y.begin, entries_[i].e.end}).setConstant(uncertainty_.y_spread[i]);
    }
    root = spread.asDiagonal();
  } else {
    root = root_after_long_run();
  }
  // Each output's level is all but unknown, so that data far from the usual point is no surprise.
  constexpr double kLevelSpread = 1e4;
  const Vector no_input = Vector::Zero(inputs());
  const Vector origin = state_at(no_input, Vector::Zero(outputs()));
  root.conservativeResize(Eigen::NoChange, states() + outputs());
  for (Index i = 0; i < outputs(); ++i) {
    const Vector level = kLevelSpread * uncertainty_.y_spread[i] * Vector::Unit(outputs(), i);
    root.col(states() + i) = state_at(no_input, level) - origin;
  }
}

void PolynomialDynamics::advance(double* state, const InputHistory* inputs) const {
  // One move ages every signal. It spoils only the present values, which are set next.
  std::copy_backward(state, state + states() - 1, state + states());
  for (Index i = 0; i < outputs(); ++i) {
    const Equation& equation = equations_[i];
    const Entries& entries = entries_[i];
    const double v = weighted_sum(equation.c.values, state + entries.e.begin + 1) -
                     weighted_sum(equation.whole_d, state + entries.v.begin + 1);
    double y = inputs != nullptr ? v + inputs->constant() * equation.constant() : v;
    for (Index k = 0; k < length(entries.w); ++k) {
      const Branch& branch = equation.branches[k];
      double* w = state + entries.w[k].begin;
      const double forced =
          inputs != nullptr ? weighted_sum(branch.b.values, (*inputs)[branch.input] + branch.delay) : 0.0;
      w[0] = forced - weighted_sum(branch.f.values, w + 1);
      y += w[0];
    }
    for (Index j = 0; j < outputs(); ++j) {
      y -= weighted_sum(equation.a[j].values, state + entries_[j].y.begin + 1);
    }
    state[entries.y.begin] = y;
    state[entries.v.begin] = v;
    state[entries.e.begin] = 0.0;
  }
}

// What the steady equations leave unexplained goes to the signal that can hold it longest.
Vector PolynomialDynamics::state_at(const Vector& u, const Vector& y) const {
  constexpr double kIntegrates = 1e-12;
  Vector state = Vector::Zero(states());
  for (Index i = 0; i < outputs(); ++i) {
    const Equation& equation = equations_[i];
    const Entries& entries = entries_[i];
    part(state, entries.y).setConstant(y[i]);
    double unexplained = y[i] - equation.constant();
    for (Index j = 0; j < outputs(); ++j) {
      unexplained += equation.a[j].values.sum() * y[j];
    }
    Span slowest = integrated_ ? entries.v : Span{};
    double least_leak = integrated_ ? 0.0 : std::numeric_limits<double>::infinity();
    for (Index k = 0; k < length(entries.w); ++k) {
      const Branch& branch = equation.branches[k];
      const double leak = 1.0 + branch.f.values.sum();
      const double steady =
          std::abs(leak) > kIntegrates ? branch.b.values.sum() * u[branch.input] / leak : 0.0;
      part(state, entries.w[k]).setConstant(steady);
      unexplained -= steady;
      if (branch.f.size() > 0 && std::abs(leak) < least_leak) {
        slowest = entries.w[k];
        least_leak = std::abs(leak);
      }
    }
    part(state, slowest).array() += unexplained;
  }
  return state;
}

bool PolynomialDynamics::run_in_blocks(const Vector& state, const Record& record, Span rows,
                                       Eigen::Ref<RowMatrix> y) const {
  if (coupled_) {
    return false;
  }
  for (Index i = 0; i < outputs(); ++i) {
    run_equation(i, state, record, rows, y);
  }
  return true;
}

void PolynomialDynamics::run_equation(Index output, const Vector& state, const Record& record, Span rows,
                                      Eigen::Ref<RowMatrix>& y) const {
  const Equation& equation = equations_[output];
  const Entries& entries = entries_[output];
  std::vector<Span> signals = entries.w;
  signals.insert(signals.end(), {entries.y, entries.v, entries.e});
  Tape tape(std::ranges::max(signals, {}, &Span::size).size(), length(signals));
  for (Index s = 0; s < length(signals); ++s) {
    std::reverse_copy(state.data() + signals[s].begin, state.data() + signals[s].end,
                      tape[s] - signals[s].size());
  }
  const Index branches = length(entries.w);
  double* sum = tape[branches];
  double* v = tape[branches + 1];
  const double* e = tape[branches + 2];
  const auto block = [](double* at, Index size) { return Eigen::Map<Vector>(at, size); };
  const auto still = [](const double* at, Index past) {
    return Eigen::Map<const Vector>(at - past, past).isZero(0.0);
  };

  Vector u(layout_.input_lag + kBlockRows);
  for (Index first = rows.begin; first < rows.end; first += kBlockRows) {
    const Index n = std::min(kBlockRows, rows.end - first);
    block(sum, n).setConstant(equation.constant());
    for (Index k = 0; k < branches; ++k) {
      const Branch& branch = equation.branches[k];
      const Index older = branch.b.size() - 1;
      record.load(record.outputs() + branch.input, {first - branch.delay - older, first - branch.delay + n},
                  u.data());
      if (branch.f.size() == 0) {
        add_convolution(branch.b.values, 1.0, u.data() + older, n, sum);
        continue;
      }
      block(tape[k], n).setZero();
      add_convolution(branch.b.values, 1.0, u.data() + older, n, tape[k]);
      divide(branch.f.values, {tape[k], tape[k]}, n);
      block(sum, n) += block(tape[k], n);
    }
    if (!still(v, equation.whole_d.size()) || !still(e, equation.c.size())) {
      block(v, n).setZero();
      add_convolution(equation.c.values, 1.0, e - 1, n, v);
      divide(equation.whole_d, {v, v}, n);
      block(sum, n) += block(v, n);
    }
    const Vector& a = equation.a[output].values;
    if (y.outerStride() == 1 && first - rows.begin >= a.size()) {
      // Straight into the result, so that the recursion hides the wait for memory.
      double* out = &y(first, 0);
      block(out - a.size(), a.size()) = block(out - a.size(), a.size()).unaryExpr(&flushed);
      divide(a, {sum, out}, n);
    } else {
      divide(a, {sum, sum}, n);
      y.col(output).segment(first, n) = block(sum, n);
    }
    tape.wind(n);
  }
}

}  // namespace lagfit
