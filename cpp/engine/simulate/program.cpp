#include "simulate/program.hpp"

#include <cmath>

#include "core/watch.hpp"

namespace lagfit {
namespace {

struct Outcome {
  double value;
  double by_first = 0.0;
  double by_second = 0.0;
};

// An infinite slope, as a root has at zero, would spoil derivatives that have nothing to do with it.
double finite_or_zero(double slope) { return std::isfinite(slope) ? slope : 0.0; }

Outcome either(bool first, double a, double b) { return first ? Outcome{a, 1.0, 0.0} : Outcome{b, 0.0, 1.0}; }

// Whatever is not a number stays so, as in NumPy, except through a comparison.
template <bool WithSlopes>
Outcome apply(Operation operation, double a, double b) {
  switch (operation) {
    case Operation::kAdd:
      return {a + b, 1.0, 1.0};
    case Operation::kSubtract:
      return {a - b, 1.0, -1.0};
    case Operation::kMultiply:
      return {a * b, b, a};
    case Operation::kDivide:
      return {a / b, 1.0 / b, -a / (b * b)};
    case Operation::kPower: {
      const double value = std::pow(a, b);
      return WithSlopes ? Outcome{value, finite_or_zero(b * std::pow(a, b - 1.0)),
                                  finite_or_zero(value * std::log(a))}
                        : Outcome{value};
    }
    case Operation::kArctan2:
      return {std::atan2(a, b), finite_or_zero(b / (a * a + b * b)), finite_or_zero(-a / (a * a + b * b))};
    case Operation::kMaximum:
      return either(a >= b || std::isnan(a), a, b);
    case Operation::kMinimum:
      return either(a <= b || std::isnan(a), a, b);
    case Operation::kGreater:
      return {a > b ? 1.0 : 0.0};
    case Operation::kEqual:
      return {a == b ? 1.0 : 0.0};
    case Operation::kSqrt: {
      const double root = std::sqrt(a);
      return {root, finite_or_zero(0.5 / root)};
    }
    case Operation::kExp: {
      const double value = std::exp(a);
      return {value, value};
    }
    case Operation::kLog:
      return {std::log(a), 1.0 / a};
    case Operation::kSin:
      return {std::sin(a), WithSlopes ? std::cos(a) : 0.0};
    case Operation::kCos:
      return {std::cos(a), WithSlopes ? -std::sin(a) : 0.0};
    case Operation::kTanh: {
      const double value = std::tanh(a);
      return {value, 1.0 - value * value};
    }
    case Operation::kAbs:
      return {std::abs(a), std::copysign(1.0, a)};
    default:
      return {std::abs(a) > 0.0 ? std::copysign(1.0, a) : a};
  }
}

}  // namespace

void Program::check() const {
  Index known = arguments + constants.size();
  require(arguments >= 0, "a program cannot have fewer than no arguments");
  for (const Instruction& instruction : instructions) {
    require(instruction.operation <= Operation::kSign, "no such operation");
    for (const Index operand : instruction.operands) {
      require(0 <= operand && operand < known, "an operand must come before its use");
    }
    ++known;
  }
  for (const Index result : results) {
    require(0 <= result && result < known, "no such result");
  }
}

Index Interpreter::rows_for(Index derivatives) {
  return derivatives == 0 ? 1 : (derivatives + kLanes) / kLanes * kLanes;
}

Interpreter::Interpreter(const Program& program, Index rows)
    : program_(&program),
      registers_(
          Matrix::Zero(rows, program.arguments + program.constants.size() + length(program.instructions))) {
  registers_.row(0).segment(program.arguments, program.constants.size()) = program.constants;
}

void Interpreter::run() {
  note_work(4 * registers_.size());
  registers_.rows() == 1 ? execute<false>() : execute<true>();
}

template <bool WithSlopes>
void Interpreter::execute() {
  const Index rows = WithSlopes ? registers_.rows() : 1;
  const double* all = registers_.data();
  double* out = registers_.data() + (program_->arguments + program_->constants.size()) * rows;
  for (const auto& [operation, operands] : program_->instructions) {
    const double* a = all + operands[0] * rows;
    const double* b = all + operands[1] * rows;
    if (operation == Operation::kWhere) {
      std::copy_n(*a != 0.0 ? b : all + operands[2] * rows, rows, out);
    } else {
      const Outcome outcome = apply<WithSlopes>(operation, *a, *b);
      for (Index k = 0; WithSlopes && k < rows; k += kLanes) {
        packet_at(out + k) = outcome.by_first * packet_at(a + k) + outcome.by_second * packet_at(b + k);
      }
      *out = outcome.value;
    }
    out += rows;
  }
}

}  // namespace lagfit
