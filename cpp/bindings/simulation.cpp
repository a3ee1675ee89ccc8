#include "runs.hpp"
#include "simulate/polynomial_dynamics.hpp"

namespace lagfit::bindings {
namespace {

IndexMatrix all_warmup_ends(const HeldRecord& held, const IndexMatrix& segments) {
  IndexMatrix ends(segments.rows(), held.record.outputs());
  Index row = 0;
  for (const WarmedSegment& segment : warmed_segments_of(segments)) {
    ends.row(row++) = warmup_ends(held.record, segment);
  }
  return ends;
}

}  // namespace

void bind_simulation(py::module_& module) {
  module.def("warmup_ends", &all_warmup_ends, Released());

  py::class_<LinearDynamics> linear(module, "LinearDynamics", py::module_local());
  linear.def("settling_rows", &settling_rows, Released());
  bind_runs<LinearRunner>(linear);

  py::class_<PolynomialDynamics, LinearDynamics>(module, "PolynomialDynamics", py::module_local())
      .def(py::init([](const Orders& orders, const Vector& parameters, Matrix noise_root, Vector y_spread,
                       Vector u_spread, Vector usual_u, Vector usual_y) {
        Uncertainty uncertainty{std::move(noise_root), std::move(y_spread), std::move(u_spread),
                                std::move(usual_u), std::move(usual_y)};
        return std::make_unique<PolynomialDynamics>(orders, parameters, std::move(uncertainty));
      }));
}

}  // namespace lagfit::bindings
