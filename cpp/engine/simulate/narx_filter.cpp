#include "simulate/narx_filter.hpp"

#include <algorithm>

#include "core/watch.hpp"

namespace lagfit {
namespace {

constexpr Index kMostCovarianceRows = 4400;

}  // namespace

NarxFilter::NarxFilter(const NarxDynamics& dynamics, Index reach)
    : dynamics_(&dynamics),
      runner_(dynamics),
      signals_(dynamics.outputs() * (dynamics.has_noise_terms() ? 2 : 1)),
      depth_(std::min({dynamics.feedback_lag() + 1, reach + 1, kMostCovarianceRows / signals_})),
      noise_(dynamics.noise_root() * dynamics.noise_root().transpose()) {
  require(depth_ >= 1, "the model has too many outputs");
}

void NarxFilter::restart() {
  runner_.restart();
  unsure_for_ = 0;
}

void NarxFilter::advance(const Vector& u) {
  runner_.advance(u);
  if (unsure_for_ > 0) {
    linearize();
  }
}

// In the ring, or -1 for a value that is older, and so exact.
Index NarxFilter::place_of(Index feedback) const {
  const auto [signal, lag] = dynamics_->feedbacks()[feedback];
  return lag <= rows_ && lag < depth_ ? ((rows_ - lag) % depth_) * signals_ + signal : -1;
}

void NarxFilter::linearize() {
  const Index ny = dynamics_->outputs();
  const Index feedbacks = length(dynamics_->feedbacks());
  with_past_.setZero(covariance_.rows(), ny);
  predictions_.setZero(ny, ny);
  if (!runner_.predicts()) {
    return;
  }
  note_work(with_past_.size() * (feedbacks + 4));
  Matrix slopes(feedbacks, ny);
  Vector by_feedback(feedbacks);
  Vector by_coefficient(dynamics_->coefficients().size());
  for (Index i = 0; i < ny; ++i) {
    dynamics_->differentiate(i, runner_.row(), by_coefficient.data(), by_feedback);
    slopes.col(i) = by_feedback;
    for (Index f = 0; f < feedbacks; ++f) {
      if (const Index place = place_of(f); place >= 0) {
        with_past_.col(i) += slopes(f, i) * covariance_.col(place);
      }
    }
  }
  for (Index f = 0; f < feedbacks; ++f) {
    if (const Index place = place_of(f); place >= 0) {
      predictions_ += slopes.row(f).transpose() * with_past_.row(place);
    }
  }
}

double NarxFilter::deviation(Index i) const {
  return std::sqrt(std::abs(noise_(i, i) + (unsure_for_ > 0 ? predictions_(i, i) : 0.0)));
}

void NarxFilter::measure(const Vector& y) {
  const bool missing = y.hasNaN();
  if (missing && unsure_for_ == 0) {
    rows_ = 0;
    covariance_.setZero(signals_ * depth_, signals_ * depth_);
    linearize();
  }
  if (missing || unsure_for_ > 0) {
    pass_errors_on(y);
    unsure_for_ = missing ? dynamics_->feedback_lag() : unsure_for_ - 1;
  }
  runner_.measure(y);
}

// A missing output errs by its prediction's error and its noise. A measured one passes the
// prediction's error on to its residual.
void NarxFilter::pass_errors_on(const Vector& y) {
  const Index ny = y.size();
  Matrix from_prediction = Matrix::Zero(signals_, ny);
  Matrix from_noise = from_prediction;
  for (Index signal = 0; signal < signals_; ++signal) {
    const double missing = std::isnan(y[signal % ny]) ? 1.0 : 0.0;
    from_noise(signal, signal % ny) = missing;
    from_prediction(signal, signal % ny) = missing - (signal < ny ? 0.0 : 1.0);
  }
  const Index first = (rows_++ % depth_) * signals_;
  const Matrix fresh = with_past_ * from_prediction.transpose();
  covariance_.middleCols(first, signals_) = fresh;
  covariance_.middleRows(first, signals_) = fresh.transpose();
  const Matrix of_predictions = from_prediction * predictions_;
  const Matrix of_noise = from_noise * noise_;
  covariance_.block(first, first, signals_, signals_) =
      of_predictions * from_prediction.transpose() + of_noise * from_noise.transpose();
}

void NarxFilter::exchange(Snapshot& snapshot) {
  runner_.exchange(snapshot);
  snapshot.count("unsure_for", unsure_for_, dynamics_->feedback_lag());
  if (unsure_for_ > 0) {
    covariance_.resize(signals_ * depth_, signals_ * depth_);
    snapshot.count("unsure_rows", rows_);
    snapshot.array("covariance", covariance_);
  }
}

}  // namespace lagfit
