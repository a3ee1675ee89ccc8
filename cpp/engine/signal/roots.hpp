#pragma once

#include <complex>

#include "core/types.hpp"

// The roots in z of z^n + a1 z^(n-1) + ... + an, given as the tail a1 ... an.
namespace lagfit {

// A predictor's poles stay within this radius.
inline constexpr double kStableRadius = 1.0 - 1e-6;

Vector tail_from(const std::vector<std::complex<double>>& roots);

Vector with_roots_scaled(Vector tail, double factor);

bool roots_within(const Vector& tail, double radius);

// The rows that span so many time constants of the slowest root, up to `most`.
Index decay_rows(const Vector& tail, double time_constants, Index most);

// Pulls roots beyond kStableRadius in to it. Returns one row for each root or conjugate pair that
// moved: the direction, in coefficients, in which its modulus grows.
Matrix clamp_roots(Eigen::Ref<Vector> tail);

// Mirrors unstable roots in the unit circle, which keeps the shape of the magnitude response.
Vector mirror_roots(const Vector& tail);

}  // namespace lagfit
