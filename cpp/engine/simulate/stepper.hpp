#pragma once

#include "core/snapshot.hpp"
#include "simulate/delay_line.hpp"
#include "simulate/program.hpp"

namespace lagfit {

enum class Motion : std::uint8_t {
  kDiscrete,   // The program gives the next state.
  kLinear,     // It gives the state's rate, and is linear in the state and the inputs.
  kNonlinear,  // It gives the state's rate.
};

// A traced state-space model. Its programs take the state, the drives and the parameters.
struct CompiledModel {
  Program motion;
  Program observe;  // Gives each output, and then the variance of each.
  // Also takes the outputs, and a flag for each that is there. Gives the state after a measurement,
  // each output's scaled error, and the sum of the logarithms of their scales.
  Program measure;
  Motion kind = Motion::kNonlinear;
  bool ramps = false;  // Whether an input goes in a straight line to its next sample, or is held.
  double dt = 1.0;
  Index inputs = 0;
  IndexMatrix taps = IndexMatrix(0, 2);

  [[nodiscard]] Index drives() const { return inputs + taps.rows(); }
  [[nodiscard]] Index states() const { return length(motion.results); }
  [[nodiscard]] Index outputs() const { return length(observe.results) / 2; }
  [[nodiscard]] Index parameters() const { return motion.arguments - states() - drives(); }
  void check() const;
};

// Takes a compiled model's state from one sample to the next. States and parameters are dual numbers.
class Stepper {
 public:
  Stepper(const CompiledModel& model, const Matrix& parameters);

  // Forgets the step size and the sizes of the states.
  void restart();

  void step(Matrix& state, const Vector& u_from, const Vector& u_to);
  void exchange(Snapshot& snapshot);

 private:
  void evaluate(const Matrix& state, const Vector& u, Matrix& result);
  void sample_exactly();
  void step_exactly(Matrix& state, const Vector& u_from, const Vector& u_to);
  void integrate(Matrix& state, const Vector& u_from, const Vector& u_to);
  double try_step(const Matrix& state, double begin, double size, const Vector& u_from, const Vector& u_to);

  const CompiledModel* model_;
  Interpreter interpreter_;
  std::array<Matrix, 7> rates_;
  Matrix trial_;
  Vector u_;
  double step_ = 1.0;  // As a share of the sampling interval.
  Vector sizes_;       // The largest that each state has been.
  Matrix changes_;     // For a linear model, and each row of a dual: the change of state from `known_`.
  Vector known_;       // [x; u; the change of u; 1]
};

}  // namespace lagfit
