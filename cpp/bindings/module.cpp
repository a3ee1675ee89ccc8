#include "arrays.hpp"
#include "linalg/products.hpp"

// Every instruction set has its own module, so all classes are local to theirs.
PYBIND11_MODULE(native, module) {
  module.attr("eigen_version") = EIGEN_VERSION_STRING;
  module.attr("compiler") = LAGFIT_COMPILER;
  module.attr("lanes") = lagfit::simd_lanes();
  lagfit::bindings::import_supervision();
  lagfit::bindings::bind_records(module);
  lagfit::bindings::bind_simulation(module);
  lagfit::bindings::bind_estimation(module);
  lagfit::bindings::bind_narx(module);
  lagfit::bindings::bind_state_space(module);
  lagfit::bindings::bind_streams(module);
  lagfit::bindings::bind_recursive(module);
}
