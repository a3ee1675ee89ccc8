#pragma once

#include <utility>

#include "core/types.hpp"

namespace lagfit {

// Samples by channels, borrowed from the caller in whatever layout they have.
using Signals = Eigen::Map<const Matrix, 0, Eigen::Stride<Eigen::Dynamic, Eigen::Dynamic>>;

inline Signals columns_of(const Matrix& table, Index first, Index count) {
  return {table.data() + first * table.rows(), table.rows(), count, {table.rows(), 1}};
}

// Outputs and inputs, read as deviations from a centre so that large offsets cost no digits.
// Channels are numbered outputs first.
class Record {
 public:
  Record(const Signals& y, const Signals& u, Vector centre) : y_(y), u_(u), centre_(std::move(centre)) {
    require(y.rows() == u.rows(), "outputs and inputs differ in length");
    require(centre_.size() == channels(), "the centre needs one value per channel");
  }

  // The columns of a table, outputs first, as they are.
  Record(const Matrix& table, Index outputs)
      : Record(columns_of(table, 0, outputs), columns_of(table, outputs, table.cols() - outputs),
               Vector::Zero(table.cols())) {}

  [[nodiscard]] Index rows() const { return y_.rows(); }
  [[nodiscard]] Index outputs() const { return y_.cols(); }
  [[nodiscard]] Index inputs() const { return u_.cols(); }
  [[nodiscard]] Index channels() const { return outputs() + inputs(); }

  [[nodiscard]] double y(Index row, Index output) const { return y_(row, output) - centre_[output]; }
  [[nodiscard]] double u(Index row, Index input) const { return u_(row, input) - centre_[outputs() + input]; }
  [[nodiscard]] double at(Index row, Index channel) const {
    return channel < outputs() ? y(row, channel) : u(row, channel - outputs());
  }

  void load(Index channel, Span span, double* out) const {
    const Signals& source = channel < outputs() ? y_ : u_;
    const auto column =
        source.col(channel < outputs() ? channel : channel - outputs()).segment(span.begin, span.size());
    Eigen::Map<Eigen::ArrayXd> target(out, span.size());
    if (column.innerStride() == 1) {
      target = Eigen::Map<const Eigen::ArrayXd>(column.data(), span.size()) - centre_[channel];
    } else {
      target = column.array() - centre_[channel];
    }
  }

 private:
  Signals y_;
  Signals u_;
  Vector centre_;
};

// Spans must be in order, apart, and inside the rows [first, rows).
inline void require_within(const Spans& spans, Index first, Index rows) {
  for (const Span& span : spans) {
    require(first <= span.begin && span.begin <= span.end && span.end <= rows,
            "row spans must be in order and, with their lags, inside the record");
    first = span.end;
  }
}

// Each span without its first rows. Those left empty are dropped.
inline Spans skipping(const Spans& spans, Index rows) {
  Spans rest;
  for (const Span& span : spans) {
    if (span.size() > rows) {
      rest.push_back({span.begin + rows, span.end});
    }
  }
  return rest;
}

inline Index total_rows(const Spans& spans) {
  Index total = 0;
  for (const Span& span : spans) {
    total += span.size();
  }
  return total;
}

}  // namespace lagfit
