#include "core/snapshot.hpp"

#include <algorithm>
#include <cmath>

namespace lagfit {
namespace {

void require_fitting(bool fits, const std::string& name) {
  if (!fits) {
    throw std::invalid_argument(name);
  }
}

}  // namespace

void Snapshot::numbers(const std::string& name, double* values, Index count) {
  std::vector<double>& list = lists_[name];
  if (!restores_) {
    list.insert(list.end(), values, values + count);
    return;
  }
  Index& used = used_[name];
  require_fitting(used + count <= length(list), name);
  std::copy_n(list.begin() + used, count, values);
  used += count;
}

void Snapshot::count(const std::string& name, Index& value, Index most) {
  auto stored = static_cast<double>(value);
  number(name, stored);
  require_fitting(stored >= 0.0 && stored <= static_cast<double>(most) && stored == std::floor(stored), name);
  value = static_cast<Index>(stored);
}

void Snapshot::flag(const std::string& name, bool& value) {
  Index stored = value ? 1 : 0;
  count(name, stored, 1);
  value = stored == 1;
}

void Snapshot::require_used_up() const {
  for (const auto& [name, list] : lists_) {
    require_fitting(used_.contains(name) && used_.at(name) == length(list), name);
  }
}

}  // namespace lagfit
