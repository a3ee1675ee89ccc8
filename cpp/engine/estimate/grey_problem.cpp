#include "estimate/grey_problem.hpp"

#include <algorithm>
#include <utility>

#include "optimize/row_buffer.hpp"
#include "simulate/grey_runner.hpp"

namespace lagfit {

// A window's derivatives are by the free parameters and by its own start alone.
class GreyProblem::AtPoint final : public Evaluation {
 public:
  AtPoint(const GreyProblem& problem, Vector x)
      : problem_(problem),
        x_(std::move(x)),
        shared_(problem.unknowns_.free_parameters.size()),
        own_(problem.unknowns_.free_states.size()),
        rows_(Interpreter::rows_for(shared_ + own_)),
        parameters_(duals(problem.unknowns_.parameters, problem.unknowns_.free_parameters, 0, 0)) {}

  [[nodiscard]] Index partitions() const override { return length(problem_.parts_); }

  void run(Index partition, RowSink& sink) const override {
    const Machine& machine = problem_.machine_;
    Stepper stepper(machine, parameters_);
    Interpreter measure(machine.measure, rows_);
    measure.arguments(machine.states() + machine.inputs, machine.parameters()) = parameters_;
    RowBuffer buffer(sink, x_.size() + 1, machine.outputs());
    sink.begin(0, 0.0);
    for (const Span& window : problem_.parts_[partition]) {
      if (!run_window(window, stepper, measure, buffer, sink)) {
        break;
      }
    }
    buffer.hand_over();
    sink.end();
  }

 private:
  // The values, with the free ones taken from x, and each of those with a derivative of its own.
  [[nodiscard]] Matrix duals(const Vector& values, const IndexVector& free, Index in_x,
                             Index derivative) const {
    Matrix result = Matrix::Zero(rows_, values.size());
    result.row(0) = values;
    for (Index k = 0; k < free.size(); ++k) {
      result(0, free[k]) = x_[in_x + k];
      result(1 + derivative + k, free[k]) = 1.0;
    }
    return result;
  }

  bool run_window(Span window, Stepper& stepper, Interpreter& measure, RowBuffer& buffer,
                  RowSink& sink) const {
    const Machine& machine = problem_.machine_;
    const auto number = std::ranges::lower_bound(problem_.windows_, window.begin, {}, &Span::begin);
    const Index in_x = shared_ + own_ * (number - problem_.windows_.begin());
    const auto spread = [&](const auto& dual, auto&& out) {
      out.setZero();
      out.head(shared_) = dual.segment(1, shared_);
      out.segment(in_x, own_) = dual.segment(1 + shared_, own_);
      out[x_.size()] = dual[0];
    };
    Matrix state = duals(problem_.unknowns_.start, problem_.unknowns_.free_states, in_x, shared_);
    Vector log_scale = Vector::Zero(rows_);
    Sample sample(problem_.record_);
    Vector u_before;
    stepper.restart();
    buffer.begin_at(window.begin);
    for (Index row = window.begin; row < window.end; ++row) {
      sample.read(problem_.record_, row);
      if (row > window.begin) {
        stepper.step(state, u_before, sample.u);
      }
      u_before = sample.u;
      take_measurement(measure, machine, state, sample.u, sample.y);
      if (!state.row(0).allFinite()) {
        buffer.fail();
        return false;
      }
      for (Index i = 0; i < machine.outputs(); ++i) {
        spread(measure.result(machine.states() + i), buffer.of(i));
      }
      buffer.next();
      log_scale += measure.result(machine.states() + machine.outputs());
    }
    Vector total(x_.size() + 1);
    spread(log_scale, total);
    sink.add_log_scale(log_scale[0], total.head(x_.size()));
    return true;
  }

  const GreyProblem& problem_;
  Vector x_;
  Index shared_;
  Index own_;
  Index rows_;
  Matrix parameters_;
};

GreyProblem::GreyProblem(const Record& record, const Spans& windows, Machine machine, Unknowns unknowns)
    : WindowedProblem(record, windows, 0, unknowns.lower, unknowns.upper),
      windows_(windows),
      machine_(std::move(machine)),
      unknowns_(std::move(unknowns)) {
  machine_.check();
  const auto among = [](const IndexVector& free, const Vector& all) {
    return (free.array() >= 0).all() && (free.array() < all.size()).all();
  };
  require(
      record.inputs() == machine_.inputs && record.outputs() == machine_.outputs() &&
          unknowns_.parameters.size() == machine_.parameters() &&
          unknowns_.start.size() == machine_.states() &&
          among(unknowns_.free_parameters, unknowns_.parameters) &&
          among(unknowns_.free_states, unknowns_.start) &&
          parameters() == unknowns_.free_parameters.size() + length(windows) * unknowns_.free_states.size(),
      "the unknowns do not match the machine");
}

std::unique_ptr<Evaluation> GreyProblem::at(const Vector& x) const {
  require(x.size() == parameters(), "the point needs one value per unknown");
  return std::make_unique<AtPoint>(*this, x);
}

}  // namespace lagfit
