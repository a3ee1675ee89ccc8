#pragma once

#include "arrays.hpp"
#include "simulate/grey_runner.hpp"
#include "simulate/narx_runs.hpp"
#include "simulate/runs.hpp"

namespace lagfit::bindings {

inline std::vector<WarmedSegment> warmed_segments_of(const IndexMatrix& table) {
  require(table.cols() >= 3,
          "segments need a begin, an end, a warm-up, and perhaps whether it spares lab values");
  std::vector<WarmedSegment> segments(table.rows());
  for (Index s = 0; s < table.rows(); ++s) {
    segments[s] = {{table(s, 0), table(s, 1)}, table(s, 2), table.cols() > 3 && table(s, 3) != 0};
  }
  return segments;
}

// Gives a family's dynamics the runs that every model has.
template <class Runner, class Dynamics>
void bind_runs(py::class_<Dynamics>& family) {
  family.def(
      "simulate_from",
      [](const Dynamics& dynamics, const HeldRecord& held, const IndexMatrix& segments,
         const Matrix& u_before, const Matrix& y_before, Eigen::Ref<RowMatrix> y) {
        require(u_before.rows() == segments.rows() && y_before.rows() == segments.rows(),
                "every segment needs a start");
        const Spans spans = spans_of(segments);
        for (Index s = 0; s < length(spans); ++s) {
          simulate_from(dynamics, held.record, spans[s], u_before.row(s), y_before.row(s), y);
        }
      },
      Released());
  family.def(
      "simulate",
      [](const Dynamics& dynamics, const HeldRecord& held, const IndexMatrix& segments,
         Eigen::Ref<RowMatrix> y) {
        Runner runner(dynamics);
        for (const WarmedSegment& segment : warmed_segments_of(segments)) {
          simulate(runner, dynamics, held.record, segment, y);
        }
      },
      Released());
  family.def(
      "predict",
      [](const Dynamics& dynamics, const HeldRecord& held, const IndexMatrix& segments, Index horizon,
         bool restart, Eigen::Ref<RowMatrix> y) {
        if (restart || horizon == 1) {
          predict_restarting(dynamics, held.record, warmed_segments_of(segments), horizon, y);
        } else {
          predict_sliding(dynamics, held.record, warmed_segments_of(segments), horizon, y);
        }
      },
      Released());
  family.def("forecast",
             [](const Dynamics& dynamics, const HeldRecord& history, Index begin, const Array& future,
                Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation) {
               const Signals inputs = signals_of(future);
               const WithoutGil released;
               forecast(dynamics, history.record, {begin, history.record.rows()}, inputs, mean, deviation);
             });
}

}  // namespace lagfit::bindings
