#pragma once

#include "simulate/linear_dynamics.hpp"

namespace lagfit {

// The output `horizon` rows ahead, as a linear function of the present state and of the inputs. A
// fresh run from every row would cost many times more.
class Lookahead {
 public:
  Lookahead(const LinearDynamics& dynamics, Index horizon);

  [[nodiscard]] double from_state(Index output, const Vector& state) const {
    return constant_[output] + state_weights_.col(output).dot(state);
  }

  // Before the segment's `first` row, inputs are taken to have had their first value.
  void add_from_inputs(Index output, const Record& record, Index first, Span rows,
                       Eigen::Ref<RowMatrix> y) const;

 private:
  Vector constant_;
  Matrix state_weights_;            // A column per output.
  std::vector<Matrix> input_taps_;  // Per input: lags by outputs.
};

}  // namespace lagfit
