#include "arrays.hpp"
#include "simulate/polynomial_dynamics.hpp"
#include "simulate/runs.hpp"

namespace lagfit::bindings {
namespace {

std::vector<WarmedSegment> warmed_segments_of(const IndexMatrix& table) {
  require(table.cols() == 3, "segments need three columns: begin, end and warm-up");
  std::vector<WarmedSegment> segments(table.rows());
  for (Index s = 0; s < table.rows(); ++s) {
    segments[s] = {{table(s, 0), table(s, 1)}, table(s, 2)};
  }
  return segments;
}

IndexMatrix all_warmup_ends(const HeldRecord& held, const IndexMatrix& segments) {
  IndexMatrix ends(segments.rows(), held.record.outputs());
  Index row = 0;
  for (const WarmedSegment& segment : warmed_segments_of(segments)) {
    ends.row(row++) = warmup_ends(held.record, segment);
  }
  return ends;
}

void simulate_inputs(const LinearDynamics& dynamics, const HeldRecord& held, const IndexMatrix& segments,
                     const Matrix& u_before, const Matrix& y_before, Eigen::Ref<RowMatrix> y) {
  require(u_before.rows() == segments.rows() && y_before.rows() == segments.rows(),
          "every segment needs a start");
  const Spans spans = spans_of(segments);
  for (Index s = 0; s < length(spans); ++s) {
    simulate_from(dynamics, held.record, spans[s], u_before.row(s), y_before.row(s), y);
  }
}

void simulate_segments(const LinearDynamics& dynamics, const HeldRecord& held, const IndexMatrix& segments,
                       Eigen::Ref<RowMatrix> y) {
  LinearRunner runner(dynamics);
  for (const WarmedSegment& segment : warmed_segments_of(segments)) {
    simulate(runner, dynamics, held.record, segment, y);
  }
}

void predict_segments(const LinearDynamics& dynamics, const HeldRecord& held, const IndexMatrix& segments,
                      Index horizon, bool restart, Eigen::Ref<RowMatrix> y) {
  const auto predict = restart || horizon == 1 ? predict_restarting : predict_sliding;
  predict(dynamics, held.record, warmed_segments_of(segments), horizon, y);
}

void forecast_rows(const LinearDynamics& dynamics, const HeldRecord& history, Index begin,
                   const Array& future, Eigen::Ref<RowMatrix> mean, Eigen::Ref<RowMatrix> deviation) {
  const Signals inputs = signals_of(future);
  const py::gil_scoped_release released;
  forecast(dynamics, history.record, {begin, history.record.rows()}, inputs, mean, deviation);
}

}  // namespace

void bind_simulation(py::module_& module) {
  module.def("warmup_ends", &all_warmup_ends, Released());

  py::class_<LinearDynamics>(module, "LinearDynamics", py::module_local())
      .def("simulate_from", &simulate_inputs, Released())
      .def("simulate", &simulate_segments, Released())
      .def("predict", &predict_segments, Released())
      .def("forecast", &forecast_rows)
      .def("settling_rows", &settling_rows, Released());

  py::class_<PolynomialDynamics, LinearDynamics>(module, "PolynomialDynamics", py::module_local())
      .def(py::init([](const Orders& orders, const Vector& parameters, Matrix noise_root, Vector y_spread,
                       Vector u_spread, Vector usual_u, Vector usual_y) {
        Uncertainty uncertainty{std::move(noise_root), std::move(y_spread), std::move(u_spread),
                                std::move(usual_u), std::move(usual_y)};
        return std::make_unique<PolynomialDynamics>(orders, parameters, std::move(uncertainty));
      }));
}

}  // namespace lagfit::bindings
