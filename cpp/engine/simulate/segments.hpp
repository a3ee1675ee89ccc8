#pragma once

#include <cmath>

#include "core/record.hpp"
#include "core/watch.hpp"
#include "simulate/lab_values.hpp"

// What the runs of all model families share: rows of a record, and warm-ups.
namespace lagfit {

// The first `warmup` measurements of each output set the state, and are echoed.
struct WarmedSegment {
  Span rows;
  Index warmup = 0;
  bool spares_lab_values = false;  // Whether each of those counts as several measurements.
};

// One row of a record at a time.
struct Sample {
  explicit Sample(const Record& record) : u(record.inputs()), y(record.outputs()) {}

  void read_inputs(const Record& record, Index row) {
    if (row % kBlockRows == 0) {
      note_work(1000 * kBlockRows);  // Steps that can cost far more note that themselves.
    }
    for (Index k = 0; k < u.size(); ++k) {
      u[k] = record.u(row, k);
    }
  }

  void read(const Record& record, Index row) {
    read_inputs(record, row);
    for (Index i = 0; i < y.size(); ++i) {
      y[i] = record.y(row, i);
    }
  }

  // Writes the measurements that are still part of their output's warm-up.
  void echo(const IndexVector& warm_ends, Index row, Eigen::Ref<RowMatrix>& result) const {
    for (Index i = 0; i < result.cols(); ++i) {
      if (row < warm_ends[i] && !std::isnan(y[i])) {
        result(row, i) = y[i];
      }
    }
  }

  // Hides those that are not.
  void hide_after(const IndexVector& warm_ends, Index row) { y = (warm_ends.array() > row).select(y, NAN); }

  Vector u;
  Vector y;
};

// The row at which each output's warm-up is over.
inline IndexVector warmup_ends(const Record& record, const WarmedSegment& segment) {
  require_within({segment.rows}, 0, record.rows());
  IndexVector ends = IndexVector::Constant(record.outputs(), segment.rows.begin);
  for (Index i = 0; i < record.outputs(); ++i) {
    LabValues lab;
    for (Index seen = 0; seen < segment.warmup && ends[i] < segment.rows.end; ++ends[i]) {
      if (std::isnan(record.y(ends[i], i))) {
        lab.skip_row();
      } else {
        seen += segment.spares_lab_values ? LabValues::share_of(segment.warmup, lab.take()) : 1;
      }
    }
  }
  return ends;
}

template <class Dynamics>
void require_match(const Dynamics& dynamics, const Record& record, Span rows,
                   const Eigen::Ref<RowMatrix>& y) {
  require(record.inputs() == dynamics.inputs(), "the record's inputs do not match the model");
  require(y.rows() == record.rows() && y.cols() == dynamics.outputs(),
          "the result does not match the record");
  require_within({rows}, 0, record.rows());
}

template <class Dynamics>
void require_measured(const Dynamics& dynamics, const Record& record) {
  require(record.outputs() == dynamics.outputs(), "the record's outputs do not match the model");
}

template <class Dynamics>
void require_future(const Dynamics& dynamics, const Signals& future, const Eigen::Ref<RowMatrix>& mean,
                    const Eigen::Ref<RowMatrix>& deviation) {
  require(future.cols() == dynamics.inputs() && mean.rows() == future.rows() &&
              mean.cols() == dynamics.outputs() && deviation.rows() == mean.rows() &&
              deviation.cols() == mean.cols(),
          "the future and the result do not match the model");
}

template <class Dynamics>
void require_forecast(const Dynamics& dynamics, const Record& history, Span rows, const Signals& future,
                      const Eigen::Ref<RowMatrix>& mean, const Eigen::Ref<RowMatrix>& deviation) {
  require_measured(dynamics, history);
  require_within({rows}, 0, history.rows());
  require(history.inputs() == dynamics.inputs(), "the inputs do not match the model");
  require_future(dynamics, future, mean, deviation);
}

}  // namespace lagfit
