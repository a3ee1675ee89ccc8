#pragma once

#include "regressors/regressors.hpp"

namespace lagfit {

// The regressor channel[t - lag].
struct LaggedColumn {
  static constexpr Index kConstant = -1;
  Index channel = kConstant;
  Index lag = 0;
};

// Columns that are lagged channels of a record.
class LaggedRegressors final : public Regressors {
 public:
  LaggedRegressors(const Record& record, std::vector<LaggedColumn> columns);

  [[nodiscard]] Index columns() const override { return length(columns_); }
  void require_rows(const Spans& rows) const override;
  void for_each_block(const Spans& rows, const BlockVisitor& visit) const override;

  // At a cost per row of channels times columns, not columns squared.
  [[nodiscard]] Matrix products(const Spans& rows) const override;

 private:
  // Neighbouring columns that hold consecutive lags of one channel.
  struct Run {
    Index first;
    Index count;
  };

  void load(const LaggedColumn& column, Span rows, double* out) const;
  [[nodiscard]] Matrix leading_products(const Spans& rows) const;
  [[nodiscard]] Matrix edge_products(const Spans& rows) const;
  [[nodiscard]] Matrix sorted_products(const Spans& rows) const;

  const Record& record_;
  std::vector<LaggedColumn> columns_;
  std::vector<Run> runs_;
  Index constants_ = 0;
};

}  // namespace lagfit
