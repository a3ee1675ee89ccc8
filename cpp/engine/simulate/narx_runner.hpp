#pragma once

#include <cmath>

#include "core/snapshot.hpp"
#include "simulate/narx_dynamics.hpp"

namespace lagfit {

// A NARX model on its way through a record. For each row, call advance, and then measure or coast.
class NarxRunner {
 public:
  // `lookahead` is the most rows that will be run and then taken back.
  explicit NarxRunner(const NarxDynamics& dynamics, Index lookahead = 0);

  // Forgets all. The next row is the first of a segment.
  void restart() { rows_ = 0; }

  // Starts from inputs and outputs that have held for ever.
  void settle(const Vector& u, const Vector& y);

  void advance(const Vector& u) {
    if (rows_ == 0) {
      fill_past(u, dynamics_->usual_y());
    }
    if (now_ == last_row_) {
      wind();
    }
    now_ += dynamics_->width();
    for (Index k = 0; k < u.size(); ++k) {
      write(y_.size() + k, u[k]);
    }
    // Until its lags are known, the model would only guess wildly. The last output is held instead.
    if (rows_++ >= dynamics_->lag()) {
      for (Index i = 0; i < y_.size(); ++i) {
        y_[i] = dynamics_->predict(i, row());
      }
    }
  }

  // Takes in the outputs of the present row. NaN marks a missing one.
  void measure(const Vector& y) {
    for (Index i = 0; i < y_.size(); ++i) {
      const double value = std::isnan(y[i]) ? y_[i] : y[i];
      write(i, value);
      write(first_noise_ + i, predicts() && value != y_[i] ? value - y_[i] : 0.0);
      y_[i] = value;
    }
  }

  // Takes the predictions for the outputs.
  void coast() {
    for (Index i = 0; i < y_.size(); ++i) {
      write(i, y_[i]);
      write(first_noise_ + i, 0.0);
    }
  }

  // Between advance and measure: the prediction of an output, and whether the model made it.
  [[nodiscard]] double output(Index i) const { return y_[i]; }
  [[nodiscard]] bool predicts() const { return rows_ > dynamics_->lag(); }
  [[nodiscard]] const double* row() const { return tape_.data() + now_; }

  // Between rows: remembers the place, to which go_back returns.
  void mark();
  void go_back();

  // Between rows.
  void exchange(Snapshot& snapshot);

 private:
  void write(Index channel, double value) {
    for (const NarxDynamics::Entry& entry : dynamics_->entries_of(channel)) {
      tape_[now_ + entry.place] = entry.curve.value(value);
    }
  }
  void fill_past(const Vector& u, const Vector& y);
  void wind();

  const NarxDynamics* dynamics_;
  Index first_noise_;
  Index lookahead_;
  Vector tape_;
  Index last_row_;  // Places on the tape.
  Index now_ = 0;
  Index rows_ = 0;
  Vector y_;
  Index marked_now_ = 0;
  Index marked_rows_ = 0;
  Vector marked_y_;
};

}  // namespace lagfit
