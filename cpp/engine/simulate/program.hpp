#pragma once

#include <array>
#include <cstdint>

#include "core/types.hpp"

namespace lagfit {

enum class Operation : std::uint8_t {
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kPower,
  kArctan2,
  kMaximum,
  kMinimum,
  kGreater,
  kEqual,
  kWhere,
  kSqrt,
  kExp,
  kLog,
  kSin,
  kCos,
  kTanh,
  kAbs,
  kSign,
};

// Straight-line arithmetic, traced from a user's function. Its registers are the arguments, the
// constants, and one for each instruction.
struct Program {
  struct Instruction {
    Operation operation;
    std::array<Index, 3> operands;
  };

  Index arguments = 0;
  Vector constants;
  std::vector<Instruction> instructions;
  std::vector<Index> results;

  void check() const;
};

// Runs a program on dual numbers. Each is a column: its value, and then its derivatives.
class Interpreter {
 public:
  Interpreter(const Program& program, Index rows);

  // The rows of a dual number with so many derivatives.
  static Index rows_for(Index derivatives);

  auto arguments(Index first, Index count) { return registers_.middleCols(first, count); }
  void run();
  [[nodiscard]] auto result(Index k) const { return registers_.col(program_->results[k]); }

 private:
  template <bool WithSlopes>
  void execute();

  const Program* program_;
  Matrix registers_;
};

}  // namespace lagfit
