#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace lagfit {

enum class LossKind : std::uint8_t { kSquared, kHuber, kStudent };

// One output's loss. It is e^2/slope near zero, and grows more slowly beyond `width`.
struct Loss {
  LossKind kind = LossKind::kSquared;
  double width = 1.0;
  double slope = 1.0;  // The mean slope of the clipped error, so that the mean curvature is that of e^2.

  // The signed root of the loss. With these for errors, least squares minimises the loss.
  [[nodiscard]] double root(double error) const {
    const double size = std::abs(error) / width;
    double squared = size * size;
    if (kind == LossKind::kHuber && size > 1.0) {
      squared = 2.0 * size - 1.0;
    } else if (kind == LossKind::kStudent) {
      squared = std::log1p(squared);
    }
    return std::copysign(width * std::sqrt(squared / slope), error);
  }

  // The share of the error that pulls on the estimate.
  [[nodiscard]] double weight(double error) const {
    const double size = std::abs(error) / width;
    if (kind == LossKind::kSquared) {
      return 1.0;
    }
    return kind == LossKind::kHuber ? 1.0 / std::max(size, 1.0) : 1.0 / (1.0 + size * size);
  }

  // Half the derivative. Least squares on errors like these would have the same covariance.
  [[nodiscard]] double influence(double error) const { return weight(error) * error / slope; }
};

}  // namespace lagfit
