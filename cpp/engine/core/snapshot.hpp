#pragma once

#include <map>
#include <string>

#include "core/types.hpp"

namespace lagfit {

// The state of a running object, as named lists of numbers. One `exchange` method of that object
// serves both to save and to restore. A name that comes again continues its list.
// Saved files hold these names and orders, so a change to either needs a new format version.
class Snapshot {
 public:
  using Lists = std::map<std::string, std::vector<double>>;

  Snapshot() = default;
  explicit Snapshot(Lists saved) : lists_(std::move(saved)), restores_(true) {}

  void numbers(const std::string& name, double* values, Index count);
  void number(const std::string& name, double& value) { numbers(name, &value, 1); }
  void count(const std::string& name, Index& value, Index most = kLargestCount);
  void flag(const std::string& name, bool& value);

  template <class Contiguous>
  void array(const std::string& name, Contiguous& values) {
    numbers(name, values.data(), length(values));
  }

  [[nodiscard]] const Lists& lists() const { return lists_; }
  void require_used_up() const;

 private:
  static constexpr Index kLargestCount = 9'000'000'000'000'000;  // A double holds it exactly.

  Lists lists_;
  std::map<std::string, Index> used_;
  bool restores_ = false;
};

}  // namespace lagfit
