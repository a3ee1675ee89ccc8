#pragma once

#include <functional>

#include "core/record.hpp"

namespace lagfit {

// The regressor channel[t - lag].
struct LaggedColumn {
  static constexpr Index kConstant = -1;
  Index channel = kConstant;
  Index lag = 0;
};

// A regression matrix whose columns are lagged channels of a record. It exists only in blocks.
class LaggedRegressors {
 public:
  LaggedRegressors(const Record& record, std::vector<LaggedColumn> columns);

  [[nodiscard]] Index columns() const { return length(columns_); }

  // Throws unless every lag of these rows is in the record.
  void require_rows(const Spans& rows) const;

  // Hands over the rows in blocks, which the visitor may overwrite. Short spans share a block.
  void for_each_block(const Spans& rows, const std::function<void(Eigen::Ref<Matrix>)>& visit) const;

  // X'X over the rows, at a cost per row of channels times columns, not columns squared.
  [[nodiscard]] Matrix products(const Spans& rows) const;

 private:
  // Neighbouring columns that hold consecutive lags of one channel.
  struct Run {
    Index first;
    Index count;
  };

  void load(const LaggedColumn& column, Span rows, double* out) const;
  [[nodiscard]] Matrix leading_products(const Spans& rows) const;
  [[nodiscard]] Matrix edge_products(const Spans& rows) const;

  const Record& record_;
  std::vector<LaggedColumn> columns_;
  std::vector<Run> runs_;
};

}  // namespace lagfit
