#pragma once

#include "simulate/narx_runner.hpp"

namespace lagfit {

// A NARX runner that also knows the deviation of its predictions, from the model linearised along
// the run. While an output within its lags is missing, it keeps the covariance of the errors in the
// recent outputs and noises.
class NarxFilter {
 public:
  // Errors are followed over at most `reach` lags.
  NarxFilter(const NarxDynamics& dynamics, Index reach);

  void restart();
  void advance(const Vector& u);
  void measure(const Vector& y);

  // Between advance and measure.
  [[nodiscard]] double output(Index i) const { return runner_.output(i); }
  [[nodiscard]] double deviation(Index i) const;

  void exchange(Snapshot& snapshot);

 private:
  void linearize();
  void pass_errors_on(const Vector& y);
  [[nodiscard]] Index place_of(Index feedback) const;

  const NarxDynamics* dynamics_;
  NarxRunner runner_;
  Index signals_;
  Index depth_;
  Matrix noise_;
  Index unsure_for_ = 0;  // The measured rows still needed before the covariance is nil again.
  Index rows_ = 0;        // Since it last was.
  Matrix covariance_;     // A ring of the last depth_ rows.
  Matrix with_past_;      // The covariance of each prediction's error with those, and with the others'.
  Matrix predictions_;
};

}  // namespace lagfit
