#pragma once

#include <pybind11/eigen.h>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstdint>

#include "core/record.hpp"
#include "gil.hpp"

namespace lagfit::bindings {

using Array = py::array_t<double>;

// A view of a float64 array of samples by channels, in any layout with no negative stride.
inline Signals signals_of(const Array& array) {
  require(array.ndim() == 2, "signals must have two dimensions");
  constexpr auto kItem = static_cast<py::ssize_t>(sizeof(double));
  const auto stride = [&](int axis) {
    if (array.shape(axis) <= 1 || array.size() == 0) {
      return py::ssize_t{1};
    }
    require(array.strides(axis) >= 0 && array.strides(axis) % kItem == 0,
            "signals need whole, forward strides");
    return array.strides(axis) / kItem;
  };
  require(array.size() == 0 || reinterpret_cast<std::uintptr_t>(array.data()) % sizeof(double) == 0,
          "signals must be aligned");
  return {array.data(), array.shape(0), array.shape(1), {stride(1), stride(0)}};
}

// A record that keeps its arrays alive.
struct HeldRecord {
  HeldRecord(Array outputs, Array inputs, Vector centre)
      : y(std::move(outputs)),
        u(std::move(inputs)),
        record(signals_of(y), signals_of(u), std::move(centre)) {}
  Array y;
  Array u;
  Record record;
};

inline Spans spans_of(const IndexMatrix& table) {
  require(table.cols() == 2, "spans need two columns: begin and end");
  Spans spans(table.rows());
  for (Index s = 0; s < table.rows(); ++s) {
    spans[s] = {table(s, 0), table(s, 1)};
  }
  return spans;
}

void bind_records(py::module_& module);
void bind_estimation(py::module_& module);
void bind_simulation(py::module_& module);
void bind_narx(py::module_& module);
void bind_state_space(py::module_& module);
void bind_streams(py::module_& module);
void bind_recursive(py::module_& module);

}  // namespace lagfit::bindings
