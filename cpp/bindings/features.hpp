#pragma once

#include <tuple>

#include "regressors/features.hpp"

namespace lagfit::bindings {

using FeatureRow = std::tuple<Index, Index, std::uint8_t, Index, double, double, double>;

inline std::vector<Feature> features_of(const std::vector<FeatureRow>& rows) {
  std::vector<Feature> features;
  features.reserve(rows.size());
  for (const auto& [channel, lag, shape, order, centre, rate, gain] : rows) {
    features.push_back({channel, lag, {static_cast<Shape>(shape), order, centre, rate, gain}});
  }
  return features;
}

}  // namespace lagfit::bindings
