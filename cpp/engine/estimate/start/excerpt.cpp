#include "estimate/start/excerpt.hpp"

#include <algorithm>
#include <cmath>

namespace lagfit {
namespace {

Spans cut_into_windows(const Spans& segments, Index lead, Index size) {
  Spans windows;
  for (const Span& segment : segments) {
    const Index count = segment.size() > lead ? std::max<Index>(segment.size() / size, 1) : 0;
    for (Index w = 0; w < count; ++w) {
      windows.push_back(
          {segment.begin + w * segment.size() / count, segment.begin + (w + 1) * segment.size() / count});
    }
  }
  return windows;
}

// Windows by channels: the count of an output's measurements, or an input's sum of squares about its mean.
Matrix activity_of(const Record& record, const Spans& windows) {
  Matrix activity(length(windows), record.channels());
  Eigen::ArrayXd buffer(std::ranges::max(windows, {}, &Span::size).size());
  for (Index w = 0; w < length(windows); ++w) {
    auto values = buffer.head(windows[w].size());
    for (Index c = 0; c < record.channels(); ++c) {
      record.load(c, windows[w], values.data());
      const double mean = values.mean();
      if (c >= record.outputs()) {
        activity(w, c) = (values - mean).square().sum();
      } else {
        activity(w, c) = static_cast<double>(values.size() - (std::isnan(mean) ? values.isNaN().count() : 0));
      }
    }
  }
  return activity;
}

// Each window in turn is the one that adds most to the channels that have least so far.
Spans choose_windows(const Record& record, const Spans& windows, Index budget) {
  Matrix activity = activity_of(record, windows);
  const Vector measured = activity.leftCols(record.outputs()).rowwise().sum();
  for (Index w = 0; w < length(windows); ++w) {
    activity.row(w).tail(record.inputs()) *= measured[w] / static_cast<double>(windows[w].size());
  }
  const Eigen::RowVectorXd greatest = activity.colwise().maxCoeff().cwiseMax(1e-300);
  activity.array().rowwise() /= greatest.array();

  Eigen::RowVectorXd gathered = Eigen::RowVectorXd::Constant(record.channels(), 1e-3);
  Spans chosen;
  Index rows = 0;
  const auto neglected = [&] {
    return (gathered.array() < 0.01 && activity.colwise().maxCoeff().array() > 0.5).any();
  };
  while (length(chosen) < length(windows) && (rows < budget || neglected())) {
    Index best = 0;
    (activity * gathered.cwiseInverse().transpose()).maxCoeff(&best);
    gathered += activity.row(best);
    activity.row(best).setConstant(-1.0);
    chosen.push_back(windows[best]);
    rows += windows[best].size();
  }
  std::ranges::sort(chosen, {}, &Span::begin);
  return chosen;
}

void fill_gaps(Eigen::Ref<Vector> signal) {
  Index known = -1;
  for (Index t = 0; t <= signal.size(); ++t) {
    if (t < signal.size() && std::isnan(signal[t])) {
      continue;
    }
    if (t > known + 1) {
      const double first = known >= 0 ? signal[known] : 0.0;
      const double after = t < signal.size() ? signal[t] : first;
      const double before = known >= 0 ? first : after;
      for (Index s = known + 1; s < t; ++s) {
        signal[s] =
            before + (after - before) * static_cast<double>(s - known) / static_cast<double>(t - known);
      }
    }
    known = t;
  }
}

}  // namespace

Excerpt take_excerpt(const Record& record, const Spans& segments, Index lead, Index budget) {
  require_within(segments, 0, record.rows());
  require(budget > 4 * lead, "the excerpt is too short for the model's lags");
  Excerpt excerpt;
  Spans source = cut_into_windows(segments, lead, record.rows() + 1);
  require(!source.empty(), "no segment is long enough for one prediction error");
  excerpt.whole = total_rows(source) <= 2 * budget;
  if (!excerpt.whole) {
    source = choose_windows(record, cut_into_windows(source, lead, budget / 2), budget);
  }
  excerpt.measured.resize(total_rows(source), record.channels());
  Index used = 0;
  for (const Span& span : source) {
    for (Index c = 0; c < record.channels(); ++c) {
      record.load(c, span, &excerpt.measured(used, c));
    }
    excerpt.segments.push_back({used, used + span.size()});
    used += span.size();
  }
  excerpt.filled = excerpt.measured;
  for (const Span& span : excerpt.segments) {
    for (Index i = 0; i < record.outputs(); ++i) {
      fill_gaps(excerpt.filled.col(i).segment(span.begin, span.size()));
    }
  }
  return excerpt;
}

}  // namespace lagfit
