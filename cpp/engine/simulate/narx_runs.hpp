#pragma once

#include "simulate/narx_runner.hpp"
#include "simulate/segments.hpp"

// Whole runs of a NARX model. Each means what its namesake in simulate/runs.hpp does.
namespace lagfit {

void simulate_from(const NarxDynamics& dynamics, const Record& record, Span rows, const Vector& u_before,
                   const Vector& y_before, Eigen::Ref<RowMatrix> y);

void simulate(NarxRunner& runner, const NarxDynamics& dynamics, const Record& record,
              const WarmedSegment& segment, Eigen::Ref<RowMatrix> y);

void predict_restarting(const NarxDynamics& dynamics, const Record& record,
                        const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y);

void predict_sliding(const NarxDynamics& dynamics, const Record& record,
                     const std::vector<WarmedSegment>& segments, Index horizon, Eigen::Ref<RowMatrix> y);

// The deviations are those of the model linearised along the forecast.
void forecast(const NarxDynamics& dynamics, const Record& history, Span rows, const Signals& future,
              Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation);

// For each row of inputs, held for ever: where the outputs come to rest if they start at their
// usual values. Those values themselves if they do not.
Matrix steady_outputs(const NarxDynamics& dynamics, const Matrix& inputs);

}  // namespace lagfit
