#include "arrays.hpp"

// Every instruction set has its own module, so all classes are local to theirs.
PYBIND11_MODULE(LAGFIT_MODULE, module) {
  module.attr("eigen_version") = EIGEN_VERSION_STRING;
  module.attr("compiler") = LAGFIT_COMPILER;
  module.attr("lanes") = lagfit::kLanes;
  lagfit::bindings::bind_records(module);
  lagfit::bindings::bind_simulation(module);
  lagfit::bindings::bind_estimation(module);
}
