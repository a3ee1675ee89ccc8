#include "estimate/grey_problem.hpp"

#include <algorithm>
#include <utility>

#include "optimize/row_buffer.hpp"
#include "simulate/grey_runner.hpp"

namespace lagfit {

// A window's derivatives are by its own start alone, and then by the free parameters.
class GreyProblem::AtPoint final : public Evaluation {
 public:
  AtPoint(const GreyProblem& problem, Vector x)
      : problem_(problem),
        x_(std::move(x)),
        shared_(problem.unknowns_.free_parameters.size()),
        own_(problem.unknowns_.free_states.size()),
        rows_(Interpreter::rows_for(shared_ + own_)),
        parameters_(duals(problem.unknowns_.parameters, problem.unknowns_.free_parameters, 0, own_)) {}

  [[nodiscard]] Index partitions() const override { return length(problem_.parts_); }

  void run(Index partition, RowSink& sink) const override {
    const CompiledModel& model = problem_.model_;
    Stepper stepper(model, parameters_);
    Interpreter measure(model.measure, rows_);
    measure.arguments(model.states() + model.drives(), model.parameters()) = parameters_;
    RowBuffer buffer(sink, own_ + shared_ + 1, model.outputs());
    for (const Span& window : problem_.parts_[partition]) {
      buffer.begin_at(window.begin);
      sink.begin(own_, kLeastRidge);
      const bool finite = run_window(window, stepper, measure, buffer, sink);
      buffer.hand_over();
      sink.end();
      if (!finite) {
        break;
      }
    }
  }

 private:
  static constexpr double kLeastRidge = 1e-100;  // For a state that has no effect at all.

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
    const CompiledModel& model = problem_.model_;
    const auto number = std::ranges::lower_bound(problem_.windows_, window.begin, {}, &Span::begin);
    const Index in_x = shared_ + own_ * (number - problem_.windows_.begin());
    Matrix state = duals(problem_.unknowns_.start, problem_.unknowns_.free_states, in_x, 0);
    Vector log_scale = Vector::Zero(rows_);
    Sample sample(problem_.record_);
    DelayLine line(model.inputs, model.taps);
    Vector before;
    stepper.restart();
    for (Index row = window.begin; row < window.end; ++row) {
      sample.read(problem_.record_, row);
      line.take(sample.u, row == window.begin);
      if (row > window.begin) {
        stepper.step(state, before, line.drives());
      }
      before = line.drives();
      take_measurement(measure, model, state, before, sample.y);
      if (!state.row(0).allFinite()) {
        buffer.fail();
        return false;
      }
      for (Index i = 0; i < model.outputs(); ++i) {
        const auto error = measure.result(model.states() + i);
        buffer.of(i) << error.segment(1, own_ + shared_), error[0];
      }
      buffer.next();
      log_scale += measure.result(model.states() + model.outputs());
      log_scale[0] -= sample.y.array().isNaN().select(0.0, problem_.log_sizes_).sum();
    }
    sink.add_log_scale(log_scale[0], log_scale.segment(1, own_ + shared_));
    return true;
  }

  const GreyProblem& problem_;
  Vector x_;
  Index shared_;
  Index own_;
  Index rows_;
  Matrix parameters_;
};

GreyProblem::GreyProblem(const Record& record, const Spans& windows, CompiledModel model, Unknowns unknowns,
                         const Vector& noise_sizes)
    : WindowedProblem(record, windows, unknowns.free_parameters.size()),
      windows_(windows),
      model_(std::move(model)),
      unknowns_(std::move(unknowns)),
      log_sizes_(noise_sizes.array().log()) {
  model_.check();
  require(record.inputs() == model_.inputs && record.outputs() == model_.outputs() &&
              unknowns_.parameters.size() == model_.parameters() &&
              unknowns_.start.size() == model_.states() && unknowns_.are_among_values() &&
              noise_sizes.size() == outputs() && length(skipping(windows, 0)) == length(windows),
          "the unknowns do not match the model");
}

std::unique_ptr<Evaluation> GreyProblem::at(const Vector& x) const {
  require(x.size() == unknowns(), "the point needs one value per unknown");
  return std::make_unique<AtPoint>(*this, x);
}

}  // namespace lagfit
