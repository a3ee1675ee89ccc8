#include "live.hpp"

#include <cstring>

#include "features.hpp"
#include "live/stream.hpp"
#include "recursive/recursive.hpp"

namespace lagfit::bindings {
namespace {

bool read_number(PyObject* given, double& value) {
  if (PyFloat_Check(given)) {
    value = PyFloat_AS_DOUBLE(given);
    return true;
  }
  if (PyLong_Check(given)) {
    int overflow = 0;
    value = static_cast<double>(PyLong_AsLongLongAndOverflow(given, &overflow));
    return overflow == 0;
  }
  value = NAN;
  return given == Py_None;
}

bool read_array(py::handle given, Vector& values) {
  // A subclass may have a mask.
  if (Py_TYPE(given.ptr()) != py::detail::npy_api::get().PyArray_Type_ || !Array::check_(given)) {
    return false;
  }
  const auto array = py::reinterpret_borrow<py::array>(given);
  const bool plain = array.ndim() == 1 && array.shape(0) == values.size();
  for (Index k = 0; plain && k < values.size(); ++k) {
    std::memcpy(&values[k], static_cast<const char*>(array.data()) + k * array.strides(0), sizeof(double));
  }
  return plain;
}

using LiveStream = Live<Stream>;
using LiveRecursive = Live<Recursive>;

template <class Dynamics>
void bind_stream_of(py::class_<LiveStream>& stream) {
  stream.def(
      py::init([](const Dynamics& dynamics, Index warmup, double rate, bool white, double margin) {
        return LiveStream(std::make_unique<Stream>(dynamics, Stream::Options{warmup, rate, white, margin}));
      }),
      py::keep_alive<1, 2>());
}

using LoopRow = std::tuple<Index, Index, std::vector<Index>, Index>;

EquationForm equation_form(const std::vector<std::vector<FeatureRow>>& terms,
                           std::vector<std::vector<Index>> inputs, const std::vector<LoopRow>& loops,
                           Vector parameters, Matrix root, Vector walk) {
  EquationForm form{{}, std::move(inputs), {}, {std::move(parameters), std::move(root)}, std::move(walk)};
  for (const std::vector<FeatureRow>& term : terms) {
    form.terms.push_back(features_of(term));
  }
  for (const auto& [begin, end, filtered, branch] : loops) {
    form.loops.push_back({{begin, end}, filtered, branch});
  }
  return form;
}

}  // namespace

bool Values::read(py::handle given) {
  if (!read_any(given)) {
    return false;
  }
  for (Index k = 0; k < values_.size(); ++k) {
    if (values_[k] < least_[k] || values_[k] > greatest_[k]) {
      return false;
    }
  }
  return true;
}

bool Values::read_any(py::handle given) {
  PyObject* object = given.ptr();
  const Index count = values_.size();
  if (given.is_none()) {
    values_.setConstant(NAN);
    return true;
  }
  if (count == 1 && read_number(object, values_[0])) {
    return true;
  }
  if (PyList_CheckExact(object) || PyTuple_CheckExact(object)) {
    bool plain = PySequence_Fast_GET_SIZE(object) == count;
    for (Index k = 0; plain && k < count; ++k) {
      plain = read_number(PySequence_Fast_GET_ITEM(object, k), values_[k]);
    }
    return plain;
  }
  return read_array(given, values_);
}

void bind_streams(py::module_& module) {
  py::detail::npy_api::get();  // Its first use gives up the GIL, which a step must not.
  auto stream = bind_live<Stream>(module, "Stream");
  bind_stream_of<LinearDynamics>(stream);
  bind_stream_of<NarxDynamics>(stream);
  bind_stream_of<GreyDynamics>(stream);
  stream.def("expect", [](LiveStream& live, bool outputs, const Vector& least, const Vector& greatest) {
    (outputs ? live.y : live.u).expect(least, greatest);
  });
  stream.def("take", [](LiveStream& live, const HeldRecord& held, const IndexMatrix& segments) {
    return live.all_or_nothing([&](Stream& own) { return own.take(held.record, spans_of(segments)); });
  });
  stream.def("forecast", [](const LiveStream& live, const Array& future, Eigen::Ref<RowMatrix> mean,
                            Eigen::Ref<RowMatrix> deviation) {
    const Signals inputs = signals_of(future);
    Stream copy = live.engine();
    const WithoutGil released;
    const Index measured = copy.measured();
    copy.forecast(inputs, mean, deviation);
    return measured;
  });
  stream.def("drift", [](const LiveStream& live) {
    const Stream::Drift drift = live.engine().drift();
    return std::tuple(drift.level, drift.sign, drift.output, drift.since);
  });
  stream.def("shifts", [](const LiveStream& live) { return live.engine().shifts(); });
  stream.def("clear_drift", [](LiveStream& live) { live.changing().clear_drift(); });
  stream.def("samples", [](const LiveStream& live) { return live.engine().samples(); });

  // What the benchmark measures a step against.
  stream.def(
      "nothing", [](const LiveStream& /*live*/, py::handle /*u*/, py::handle /*y*/) {}, py::arg("u"),
      py::arg("y"));
}

void bind_recursive(py::module_& module) {
  py::class_<EquationForm>(module, "EquationForm", py::module_local()).def(py::init(&equation_form));

  auto recursive = bind_live<Recursive>(module, "Recursive");
  recursive.def(
      py::init([](Index inputs, const std::vector<EquationForm>& forms,
                  const std::tuple<std::uint8_t, double, double, double>& method, Vector noise_variances,
                  const std::tuple<Matrix, Matrix, double, bool, Index>& start) {
        const auto [update, forgetting, step, deadband] = method;
        return LiveRecursive(std::make_unique<Recursive>(
            inputs, forms,
            RecursiveOptions{static_cast<Update>(update), forgetting, step, deadband,
                             std::move(noise_variances), std::make_from_tuple<RecursiveStart>(start)}));
      }));
  recursive.def("take", [](LiveRecursive& live, const HeldRecord& held, const std::vector<Index>& joins,
                           Eigen::Ref<RowMatrix> predicted, Eigen::Ref<RowMatrix> history) {
    return live.all_or_nothing(
        [&](Recursive& own) { return own.take(held.record, joins, predicted, history); });
  });
  recursive.def("parameters", [](const LiveRecursive& live) { return live.engine().parameters(); });
  recursive.def("moving", [](const LiveRecursive& live) { return live.engine().moving(); });
  recursive.def("samples", [](const LiveRecursive& live) { return live.engine().learnt(); });
  // In one call, so that the parts are of one moment.
  recursive.def("estimate", [](const LiveRecursive& live) {
    Recursive& own = live.engine();
    return std::tuple(own.parameters(), own.roots(), own.noise_covariance(), own.error_weight(),
                      Matrix(own.ranges()), own.parameter_errors(), Vector(own.recent_squares()),
                      own.start_phase());
  });
}

}  // namespace lagfit::bindings
