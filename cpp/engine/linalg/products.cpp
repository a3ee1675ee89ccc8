#include "linalg/products.hpp"

#include <algorithm>
#include <array>

namespace lagfit {
namespace {

// 3 x 4 sums and their operands fill the sixteen registers of AVX2.
constexpr Index kTileHeight = 3;
constexpr Index kTileWidth = 4;

template <bool Weighted, Index Height, Index Width>
void add_tile(const double* weights, const double* const* left, const double* const* right, Index rows,
              double* sums, Index stride) {
  // A small tile has too few sums to keep the processor busy, so it keeps two sets of them.
  constexpr Index kSets = Height * Width <= 4 ? 2 : 1;
  std::array<std::array<std::array<Packet, kSets>, Width>, Height> partial;
  for (auto& line : partial) {
    for (auto& sets : line) {
      sets.fill(Packet::Zero());
    }
  }
  const Index whole = rows - rows % (kSets * kLanes);
  for (Index first = 0; first < whole; first += kSets * kLanes) {
    for (Index set = 0; set < kSets; ++set) {
      const Index t = first + set * kLanes;
      std::array<Packet, Height> a;
      for (Index i = 0; i < Height; ++i) {
        a[i] = packet_at(left[i] + t);
        if constexpr (Weighted) {
          a[i] *= packet_at(weights + t);
        }
      }
      for (Index j = 0; j < Width; ++j) {
        const Packet b = packet_at(right[j] + t);
        for (Index i = 0; i < Height; ++i) {
          partial[i][j][set] += a[i] * b;
        }
      }
    }
  }
  for (Index i = 0; i < Height; ++i) {
    for (Index j = 0; j < Width; ++j) {
      for (Index set = 1; set < kSets; ++set) {
        partial[i][j][0] += partial[i][j][set];
      }
      sums[i + j * stride] += partial[i][j][0].sum();
    }
  }
  for (Index t = whole; t < rows; ++t) {
    for (Index i = 0; i < Height; ++i) {
      for (Index j = 0; j < Width; ++j) {
        sums[i + j * stride] += (Weighted ? weights[t] : 1.0) * left[i][t] * right[j][t];
      }
    }
  }
}

template <bool Weighted, Index Height>
constexpr std::array kTileRow = {add_tile<Weighted, Height, 1>, add_tile<Weighted, Height, 2>,
                                 add_tile<Weighted, Height, 3>, add_tile<Weighted, Height, 4>};
template <bool Weighted>
constexpr std::array kTiles = {kTileRow<Weighted, 1>, kTileRow<Weighted, 2>, kTileRow<Weighted, 3>};

}  // namespace

Index simd_lanes() { return kLanes; }

void add_products(Columns left, Columns right, Index rows, Eigen::Ref<Matrix> sums, const double* weights) {
  const auto& tiles = weights != nullptr ? kTiles<true> : kTiles<false>;
  for (Index i = 0; i < length(left); i += kTileHeight) {
    const Index height = std::min(kTileHeight, length(left) - i);
    for (Index j = 0; j < length(right); j += kTileWidth) {
      const Index width = std::min(kTileWidth, length(right) - j);
      tiles[height - 1][width - 1](weights, &left[i], &right[j], rows, &sums(i, j), sums.outerStride());
    }
  }
}

void add_upper_products(const Eigen::Ref<const Matrix>& x, Matrix& sums) {
  std::vector<const double*> columns(x.cols());
  for (Index j = 0; j < x.cols(); ++j) {
    columns[j] = x.col(j).data();
  }
  const Columns all(columns);
  for (Index i = 0; i < x.cols(); i += kTileHeight) {
    const Index height = std::min(kTileHeight, x.cols() - i);
    add_products(all.subspan(i, height), all.subspan(i), x.rows(), sums.block(i, i, height, x.cols() - i));
  }
}

}  // namespace lagfit
