#pragma once

#include <cmath>
#include <memory>

#include "arrays.hpp"
#include "core/snapshot.hpp"

// What streams and recursive estimators share. Their state changes only while the GIL is held and
// no Python code runs, so two threads cannot interleave, and there is no lock for a fork to copy.
namespace lagfit::bindings {

// The outputs or the inputs of one sample, and the range outside which Python must look at them.
class Values {
 public:
  explicit Values(Index count)
      : values_(count), least_(Vector::Constant(count, -kLargest)), greatest_(-least_) {}

  void expect(const Vector& least, const Vector& greatest) {
    require(least.size() == values_.size() && greatest.size() == values_.size(),
            "every channel needs a range");
    least_ = least.cwiseMax(-kLargest);
    greatest_ = greatest.cwiseMin(kLargest);
  }

  // False for anything but plain numbers, of the right count and within the range.
  bool read(py::handle given);

  [[nodiscard]] Vector& values() { return values_; }

 private:
  static constexpr double kLargest = 1e60;
  bool read_any(py::handle given);

  Vector values_;
  Vector least_;
  Vector greatest_;
};

template <class Engine>
class Live {
 public:
  explicit Live(std::unique_ptr<Engine> engine)
      : u(engine->inputs()),
        y(engine->outputs()),
        engine_(std::move(engine)),
        predicted_(engine_->outputs()) {}

  // None if nothing was done, since Python must look at the values. False if the engine failed.
  py::object step(py::handle inputs, py::handle outputs) {
    // Made first, since an allocation may run the garbage collector, and so any Python code.
    py::object array = predicted_.size() > 1 ? py::object(Array(predicted_.size())) : py::object();
    if ((inputs.is_none() && u.values().size() > 0) || !u.read(inputs) || !y.read(outputs)) {
      return py::none();
    }
    if (!changing().step(u.values(), y.values(), predicted_)) {
      return py::bool_(false);
    }
    if (!array) {
      return py::float_(predicted_[0]);
    }
    std::ranges::copy(predicted_, py::reinterpret_borrow<Array>(array).mutable_data());
    return array;
  }

  // Works on a copy without the GIL, and keeps it unless the work returns a row that failed. If
  // another thread got in between, the work is done again with the GIL.
  template <class Work>
  Index all_or_nothing(const Work& work) {
    const Index version = version_;
    auto draft = std::make_unique<Engine>(*engine_);
    Index failed = -1;
    {
      const WithoutGil released;
      failed = work(*draft);
    }
    if (version != version_) {
      draft = std::make_unique<Engine>(*engine_);
      failed = work(*draft);
    }
    if (failed < 0) {
      engine_ = std::move(draft);
      ++version_;
    }
    return failed;
  }

  Engine& changing() {
    ++version_;
    return *engine_;
  }
  [[nodiscard]] Engine& engine() const { return *engine_; }

  Values u;
  Values y;

 private:
  std::unique_ptr<Engine> engine_;
  Vector predicted_;
  Index version_ = 0;
};

template <class Engine>
py::class_<Live<Engine>> bind_live(py::module_& module, const char* name) {
  using Own = Live<Engine>;
  py::class_<Own> bound(module, name, py::module_local());
  bound.def("step", &Own::step);
  bound.def("restart", [](Own& live) { live.changing().restart(); });
  bound.def("state", [](const Own& live) {
    Snapshot snapshot;
    live.engine().exchange(snapshot);
    return snapshot.lists();
  });
  // Raises ValueError with the name of a list that does not fit.
  bound.def("restore", [](Own& live, const Snapshot::Lists& lists) {
    live.all_or_nothing([&](Engine& engine) {
      Snapshot snapshot(lists);
      engine.exchange(snapshot);
      snapshot.require_used_up();
      return Index{-1};
    });
  });
  return bound;
}

}  // namespace lagfit::bindings
