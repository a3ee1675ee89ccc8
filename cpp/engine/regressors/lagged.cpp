#include "regressors/lagged.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "linalg/products.hpp"

namespace lagfit {

LaggedRegressors::LaggedRegressors(const Record& record, std::vector<LaggedColumn> columns)
    : record_(record), columns_(std::move(columns)) {
  require(!columns_.empty(), "a regression needs at least one column");
  for (Index c = 0; c < length(columns_); ++c) {
    const LaggedColumn& column = columns_[c];
    require(column.channel >= LaggedColumn::kConstant && column.channel < record.channels(),
            "no such channel");
    require(column.lag >= 0, "a lag cannot be negative");
    const bool continues =
        c > 0 && column.channel == columns_[c - 1].channel && column.lag - 1 == columns_[c - 1].lag;
    if (column.channel == LaggedColumn::kConstant) {
      ++constants_;
    } else if (continues) {
      ++runs_.back().count;
    } else {
      runs_.push_back({c, 1});
    }
  }
}

void LaggedRegressors::require_rows(const Spans& rows) const {
  require_within(rows, std::ranges::max(columns_, {}, &LaggedColumn::lag).lag, record_.rows());
}

void LaggedRegressors::load(const LaggedColumn& column, Span rows, double* out) const {
  if (column.channel == LaggedColumn::kConstant) {
    std::fill_n(out, rows.size(), 1.0);
  } else {
    record_.load(column.channel, {rows.begin - column.lag, rows.end - column.lag}, out);
  }
}

void LaggedRegressors::for_each_block(const Spans& rows, const BlockVisitor& visit) const {
  const auto load_all = [&](Span piece, Eigen::Ref<Matrix> block) {
    for (Index c = 0; c < columns(); ++c) {
      load(columns_[c], piece, block.col(c).data());
    }
  };
  pack_blocks(rows, load_all, visit);
}

// The products of each run's first column with every column.
Matrix LaggedRegressors::leading_products(const Spans& rows) const {
  constexpr Index kRows = 1024;  // Only one signal per run is held, so blocks can be longer.
  const Index past = runs_.empty() ? 0 : std::ranges::max(runs_, {}, &Run::count).count - 1;
  Matrix signals(past + kRows, length(runs_));
  const Vector ones = Vector::Ones(kRows);
  std::vector<const double*> leading;
  std::vector<const double*> all(constants_, ones.data());
  for (Index r = 0; r < length(runs_); ++r) {
    leading.push_back(&signals(past, r));
    for (Index k = 0; k < runs_[r].count; ++k) {
      all.push_back(&signals(past - k, r));
    }
  }
  Matrix sums = Matrix::Zero(length(runs_), columns());
  for (const Span& span : rows) {
    for (Index first = span.begin; first < span.end; first += kRows) {
      const Index count = std::min(kRows, span.end - first);
      for (Index r = 0; r < length(runs_); ++r) {
        const Index older = runs_[r].count - 1;
        load(columns_[runs_[r].first], {first - older, first + count}, &signals(past - older, r));
      }
      add_products(leading, all, count, sums);
    }
  }
  return sums;
}

// Lagging two columns by one more sample adds a term to their product at the start of each span,
// and takes one away at its end.
Matrix LaggedRegressors::edge_products(const Spans& rows) const {
  Spans firsts;
  Spans lasts;
  for (const Span& span : rows) {
    if (span.size() > 0) {
      firsts.push_back({span.begin, span.begin + 1});
      lasts.push_back({span.end - 1, span.end});
    }
  }
  const Index n = columns();
  Matrix entering = Matrix::Zero(n, n);
  Matrix leaving = Matrix::Zero(n, n);
  for_each_block(firsts, [&](const Eigen::Ref<Matrix>& block) { add_upper_products(block, entering); });
  for_each_block(lasts, [&](const Eigen::Ref<Matrix>& block) { add_upper_products(block, leaving); });
  const Index lagged = std::max<Index>(n - constants_ - 1, 0);
  entering.bottomRightCorner(lagged, lagged) -= leaving.block(constants_, constants_, lagged, lagged);
  entering.topRightCorner(constants_, lagged) -= leaving.block(0, constants_, constants_, lagged);
  return entering;
}

// The constants come first here, and then each channel's lags in order.
Matrix LaggedRegressors::sorted_products(const Spans& rows) const {
  const Matrix leading = leading_products(rows);
  Matrix upper = edge_products(rows);
  upper.topLeftCorner(constants_, constants_).setConstant(static_cast<double>(total_rows(rows)));
  std::vector<Index> run_led_by(columns(), -1);
  for (Index r = 0; r < length(runs_); ++r) {
    run_led_by[runs_[r].first] = r;
  }
  for (Index j = constants_; j < columns(); ++j) {
    for (Index i = 0; i <= j; ++i) {
      if (run_led_by[i] >= 0) {
        upper(i, j) = leading(run_led_by[i], j);
      } else if (run_led_by[j] >= 0) {
        upper(i, j) = leading(run_led_by[j], i);
      } else {
        upper(i, j) += upper(i < constants_ ? i : i - 1, j - 1);
      }
    }
  }
  return upper.selfadjointView<Eigen::Upper>();
}

// Sorting joins a target to the run of its own lags, which spares it a pass of its own.
Matrix LaggedRegressors::products(const Spans& rows) const {
  std::vector<Index> order(columns_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](Index c) { return std::tuple(columns_[c].channel, columns_[c].lag, c); });
  std::vector<LaggedColumn> sorted(order.size());
  std::ranges::transform(order, sorted.begin(), [&](Index c) { return columns_[c]; });
  Matrix products(columns(), columns());
  products(order, order) = LaggedRegressors(record_, std::move(sorted)).sorted_products(rows);
  return products;
}

}  // namespace lagfit
