#pragma once

#include <pybind11/pybind11.h>

#include <functional>

#include "core/watch.hpp"

// Giving up the GIL and taking it back. While Python shuts down, it ends any thread that asks for
// the GIL by unwinding its stack, which aborts the process in a C++ destructor. Everything here
// leaves such a thread asleep instead, as Python 3.14 itself does.
namespace lagfit::bindings {

namespace py = pybind11;

// Runs the engine without the GIL, and lets Ctrl-C or Python's checkpoint end that work.
class WithoutGil final : public Watch {
 public:
  WithoutGil();
  ~WithoutGil() override;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;

  void look() override;

 private:
  Watching watching_;
  PyThreadState* thread_;
};

using Released = py::call_guard<WithoutGil>;

// For the thread that gave up the GIL.
void with_gil(const std::function<void()>& action);

// With the GIL, which the called code may give up and take back.
py::object call_python(py::handle function, const py::tuple& arguments);

// A Python function for the engine to call, on the thread that gave up the GIL. It must be kept alive.
template <class Result, class... Arguments>
std::function<Result(const Arguments&...)> calling(py::handle function) {
  return [function](const Arguments&... arguments) {
    Result result;
    with_gil([&] { result = call_python(function, py::make_tuple(arguments...)).template cast<Result>(); });
    return result;
  };
}

// What Python wants called after each iteration of a search, or None.
py::object iteration_listener();

void import_supervision();

}  // namespace lagfit::bindings
