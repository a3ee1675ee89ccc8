#include "signal/roots.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/watch.hpp"

namespace lagfit {
namespace {

using Complex = std::complex<double>;
using Roots = std::vector<Complex>;

std::pair<Complex, Complex> value_and_slope(const Vector& tail, Complex z) {
  Complex value = 1.0;
  Complex slope = 0.0;
  for (const double coefficient : tail) {
    slope = slope * z + value;
    value = value * z + coefficient;
  }
  return {value, slope};
}

// Aberth's iteration. An eigenvalue solver would double the time to compile the engine.
Roots find_roots(const Vector& tail) {
  const Index n = tail.size();
  Roots roots(n);
  for (Index i = 0; i < n; ++i) {
    // Off the real axis and unevenly turned, so that symmetry cannot trap the iteration.
    roots[i] =
        std::polar(0.9, (2 * std::numbers::pi * static_cast<double>(i) + 0.7) / static_cast<double>(n));
  }
  for (int sweep = 0; sweep < 100; ++sweep) {
    note_work(20 * n * n);
    double largest_move = 0.0;
    for (Index i = 0; i < n; ++i) {
      const auto [value, slope] = value_and_slope(tail, roots[i]);
      Complex repulsion = 0.0;
      for (Index j = 0; j < n; ++j) {
        if (j != i) {
          repulsion += 1.0 / (roots[i] - roots[j]);
        }
      }
      const Complex move = value / (slope - value * repulsion);
      if (std::isfinite(std::norm(move))) {
        roots[i] -= move;
        largest_move = std::max(largest_move, std::norm(move));
      }
    }
    if (largest_move < 1e-26) {
      break;
    }
  }
  return roots;
}

// Clustered roots are found only roughly, so the coefficients have the last word on stability.
Vector surely_stable(Vector tail) {
  for (int attempt = 0; attempt < 27 && !roots_within(tail, 1.0); ++attempt) {
    tail = with_roots_scaled(tail, 1.0 - std::ldexp(1e-8, attempt));
  }
  return tail;
}

}  // namespace

Vector with_roots_scaled(Vector tail, double factor) {
  double power = 1.0;
  for (double& coefficient : tail) {
    power *= factor;
    coefficient *= power;
  }
  return tail;
}

Vector tail_from(const Roots& roots) {
  Eigen::VectorXcd product = Eigen::VectorXcd::Unit(length(roots) + 1, 0);
  for (const Complex& root : roots) {
    for (Index k = length(roots); k > 0; --k) {
      product[k] -= root * product[k - 1];
    }
  }
  return product.tail(length(roots)).real();
}

// The Schur-Cohn test: every reflection coefficient must be below 1 in size.
bool roots_within(const Vector& tail, double radius) {
  Vector a = with_roots_scaled(tail, 1.0 / radius);
  for (Index n = a.size(); n > 0; --n) {
    const double reflection = a[n - 1];
    if (std::isnan(reflection) || std::abs(reflection) >= 1.0) {
      return false;
    }
    const double shrink = 1.0 - reflection * reflection;
    for (Index low = 0, high = n - 2; low <= high; ++low, --high) {
      const double first = a[low];
      const double second = a[high];
      a[low] = (first - reflection * second) / shrink;
      a[high] = (second - reflection * first) / shrink;
    }
  }
  return true;
}

Index decay_rows(const Vector& tail, double time_constants, Index most) {
  if (tail.size() == 0) {
    return 0;
  }
  for (Index rows = 16; rows < most; rows += rows / 4) {
    if (roots_within(tail, std::exp(-time_constants / static_cast<double>(rows)))) {
      return rows + 2 * tail.size();
    }
  }
  return most;
}

Matrix clamp_roots(Eigen::Ref<Vector> tail) {
  const Index n = tail.size();
  if (roots_within(tail, kStableRadius)) {
    return Matrix::Zero(0, n);
  }
  Roots roots = find_roots(tail);
  Roots moved;
  for (Complex& root : roots) {
    if (std::abs(root) > kStableRadius) {
      root *= kStableRadius / std::abs(root);
      if (root.imag() > -1e-9) {
        moved.push_back(root);
      }
    }
  }
  tail = surely_stable(tail_from(roots));

  Matrix normals(length(moved), n);
  for (Index i = 0; i < length(moved); ++i) {
    // A change da_k moves the root by -z^(n-k) da_k / P'(z). Only the direction matters here.
    const Complex slope = value_and_slope(tail, moved[i]).second;
    Complex term = -std::conj(moved[i]) * std::polar(1.0, -std::arg(slope));
    for (Index k = n - 1; k >= 0; --k) {
      normals(i, k) = term.real();
      term *= moved[i];
    }
  }
  return normals;
}

Vector mirror_roots(const Vector& tail) {
  if (roots_within(tail, kStableRadius)) {
    return tail;
  }
  Roots roots = find_roots(tail);
  for (Complex& root : roots) {
    const double modulus = std::abs(root);
    if (modulus > kStableRadius) {
      root *= std::min(1.0 / modulus, kStableRadius) / modulus;
    }
  }
  return surely_stable(tail_from(roots));
}

}  // namespace lagfit
