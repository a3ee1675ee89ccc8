#include "simulate/narx_runner.hpp"

#include <algorithm>

#include "signal/filter.hpp"

namespace lagfit {

// The spare rows are at least as many as a wind copies, which keeps its cost per row small.
NarxRunner::NarxRunner(const NarxDynamics& dynamics, Index lookahead)
    : dynamics_(&dynamics),
      first_noise_(dynamics.outputs() + dynamics.inputs()),
      lookahead_(lookahead),
      tape_(Vector::Ones((2 * dynamics.lag() + kBlockRows + lookahead + 1) * dynamics.width())),
      last_row_(tape_.size() - dynamics.width()),
      y_(dynamics.outputs()) {}

void NarxRunner::settle(const Vector& u, const Vector& y) {
  require(u.size() == dynamics_->inputs() && y.size() == dynamics_->outputs(),
          "the start does not match the model");
  fill_past(u, y);
  rows_ = dynamics_->lag() + 1;
}

void NarxRunner::fill_past(const Vector& u, const Vector& y) {
  const Index width = dynamics_->width();
  now_ = dynamics_->lag() * width;
  for (Index k = 0; k < u.size(); ++k) {
    write(y_.size() + k, u[k]);
  }
  y_ = y;
  coast();
  for (Index earlier = 0; earlier < now_; earlier += width) {
    tape_.segment(earlier, width) = tape_.segment(now_, width);
  }
}

void NarxRunner::wind() {
  const Index past = dynamics_->lag() * dynamics_->width();
  std::transform(row() - past, row() + dynamics_->width(), tape_.data(), flushed);
  now_ = past;
}

void NarxRunner::mark() {
  if (now_ + lookahead_ * dynamics_->width() > last_row_) {
    wind();
  }
  marked_now_ = now_;
  marked_rows_ = rows_;
  marked_y_ = y_;
}

void NarxRunner::go_back() {
  now_ = marked_now_;
  rows_ = marked_rows_;
  y_ = marked_y_;
}

void NarxRunner::exchange(Snapshot& snapshot) {
  snapshot.count("rows", rows_);
  if (rows_ == 0) {
    return;
  }
  const Index width = dynamics_->width();
  const Index past = dynamics_->lag() * width;
  Index since_wind = std::max<Index>(now_ - past, 0) / width;
  snapshot.count("since_wind", since_wind, (last_row_ - past) / width);
  now_ = past + since_wind * width;
  snapshot.numbers("tape", tape_.data() + now_ - past, past + width);
  snapshot.array("outputs", y_);
}

}  // namespace lagfit
