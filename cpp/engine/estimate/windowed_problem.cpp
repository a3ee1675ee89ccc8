#include "estimate/windowed_problem.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/parallel.hpp"
#include "optimize/row_buffer.hpp"
#include "simulate/segments.hpp"

namespace lagfit {
namespace {

bool is_complete(const Record& record, Span rows) {
  Vector block(kBlockRows);
  double sum = 0.0;
  for (Index first = rows.begin; first < rows.end; first += kBlockRows) {
    const Span piece{first, std::min(first + kBlockRows, rows.end)};
    note_work(piece.size() * record.outputs());
    for (Index i = 0; i < record.outputs(); ++i) {
      record.load(i, piece, block.data());
      sum += block.head(piece.size()).sum();
    }
  }
  return !std::isnan(sum);
}

}  // namespace

WindowedProblem::WindowedProblem(const Record& record, const Spans& windows, Index rows_after_gap,
                                 Vector lower, Vector upper)
    : record_(record),
      rows_after_gap_(rows_after_gap),
      lower_(std::move(lower)),
      upper_(std::move(upper)),
      counts_(IndexVector::Zero(record.outputs())) {
  require(rows_after_gap >= 0 && lower_.size() == upper_.size() && (lower_.array() <= upper_.array()).all(),
          "every parameter needs bounds in order");
  require_within(windows, 0, record.rows());
  const Index rows = total_rows(windows);
  parts_.resize(partition_count(rows, parameters()));
  Index dealt = 0;
  Sample sample(record);
  for (const Span& window : skipping(windows, 0)) {
    parts_[dealt * length(parts_) / rows].push_back(window);
    dealt += window.size();
    if (is_complete(record, window)) {
      counts_.array() += window.size();
      continue;
    }
    GapClock clock(rows_after_gap);
    for (Index row = window.begin; row < window.end; ++row) {
      sample.read(record, row);
      if (clock.counts(sample.y)) {
        counts_.array() += (!sample.y.array().isNaN()).cast<Index>();
      }
    }
  }
  std::erase_if(parts_, [&](const Spans& part) { return part.empty() && rows > 0; });
}

Matrix WindowedProblem::project(Vector& x) const {
  Matrix normals =
      Matrix::Zero(((x.array() < lower_.array()) || (x.array() > upper_.array())).count(), x.size());
  for (Index k = 0, found = 0; k < x.size(); ++k) {
    if (x[k] < lower_[k] || x[k] > upper_[k]) {
      x[k] = std::clamp(x[k], lower_[k], upper_[k]);
      normals(found++, k) = 1.0;
    }
  }
  return normals;
}

}  // namespace lagfit
