#pragma once

#include "simulate/linear_runner.hpp"
#include "simulate/segments.hpp"

// Whole runs of a linear model. Each writes one row of `y` per row of the record that it covers.
namespace lagfit {

// A free run from the state that the inputs `u_before` and outputs `y_before` have held.
void simulate_from(const LinearDynamics& dynamics, const Record& record, Span rows, const Vector& u_before,
                   const Vector& y_before, Eigen::Ref<RowMatrix> y);

// A free run after a warm-up.
void simulate(LinearRunner& runner, const LinearDynamics& dynamics, const Record& record,
              const WarmedSegment& segment, Eigen::Ref<RowMatrix> y);

// Goes back to the measurements every `horizon` rows. A horizon of 1 is the one-step predictor.
void predict_restarting(const LinearDynamics& dynamics, const Record& record,
                        const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y);

// Predicts each row from the outputs up to `horizon` rows before it.
void predict_sliding(const LinearDynamics& dynamics, const Record& record,
                     const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y);

// Takes in the rows of the history, then predicts one row for each row of the future's inputs.
void forecast(const LinearDynamics& dynamics, const Record& history, Span rows, const Signals& future,
              Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation);

// Measured rows after which an unknown start adds under 1% to the variance of a prediction.
Index settling_rows(const LinearDynamics& dynamics, Index least, Index most);

}  // namespace lagfit
