#pragma once

#include <optional>
#include <vector>

#include "core/types.hpp"

namespace lagfit {

struct MatrixEntry {
  Index row;
  Index column;
  double value;
};

// A matrix's entries that are not zero, if they are at most one in `one_in`.
inline std::optional<std::vector<MatrixEntry>> few_entries(const Eigen::Ref<const Matrix>& matrix,
                                                           Index one_in) {
  if ((matrix.array() != 0.0).count() * one_in > matrix.size()) {
    return std::nullopt;
  }
  std::vector<MatrixEntry> entries;
  for (Index column = 0; column < matrix.cols(); ++column) {
    for (Index row = 0; row < matrix.rows(); ++row) {
      if (matrix(row, column) != 0.0) {
        entries.push_back({row, column, matrix(row, column)});
      }
    }
  }
  return entries;
}

}  // namespace lagfit
