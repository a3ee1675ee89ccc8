#include "signal/filter.hpp"

#include <algorithm>
#include <array>

#include "core/watch.hpp"

namespace lagfit {
namespace {

constexpr Index kMostLanes = 3;

template <Index Taps>
void add_taps(const double* taps, double scale, const double* in, Index rows, double* __restrict out) {
  std::array<double, Taps> weight{};
  for (Index k = 0; k < Taps; ++k) {
    weight[k] = scale * taps[k];
  }
  for (Index t = 0; t < rows; ++t) {
    double sum = out[t];
    for (Index k = 0; k < Taps; ++k) {
      sum += weight[k] * in[t - k];
    }
    out[t] = sum;
  }
}

// The newest `Held` outputs stay in registers, and enter the sum last to keep the chain short.
// With `Older`, the order is higher and the rest of the past is read from memory.
template <Index Held, Index Count, bool Older>
void divide_lanes(const Vector& tail, const Lane* given, Index rows) {
  const Index order = tail.size();
  const double* all = tail.data();
  std::array<double, Held> near{};
  std::copy_n(all, Held, near.begin());
  std::array<Lane, Count> lanes{};
  std::array<std::array<double, Held>, Count> recent{};
  for (Index s = 0; s < Count; ++s) {
    lanes[s] = given[s];
    for (Index k = 0; k < Held; ++k) {
      recent[s][k] = lanes[s].out[-1 - k];
    }
  }
  for (Index t = 0; t < rows; ++t) {
    std::array<double, Count> sum{};
    for (Index s = 0; s < Count; ++s) {
      sum[s] = lanes[s].in[t];
    }
    for (Index k = order - 1; Older && k >= Held; --k) {
      for (Index s = 0; s < Count; ++s) {
        sum[s] -= all[k] * lanes[s].out[t - 1 - k];
      }
    }
    for (Index s = 0; s < Count; ++s) {
      for (Index k = Held - 1; k >= 0; --k) {
        sum[s] -= near[k] * recent[s][k];
      }
      for (Index k = Held - 1; k > 0; --k) {
        recent[s][k] = recent[s][k - 1];
      }
      recent[s][0] = sum[s];
      lanes[s].out[t] = sum[s];
    }
  }
}

template <Index Held, bool Older>
constexpr std::array kByLanes = {divide_lanes<Held, 1, Older>, divide_lanes<Held, 2, Older>,
                                 divide_lanes<Held, 3, Older>};
constexpr std::array kByOrder = {kByLanes<1, false>, kByLanes<2, false>, kByLanes<3, false>,
                                 kByLanes<4, false>, kByLanes<3, true>};

}  // namespace

void add_convolution(const Vector& taps, double scale, const double* in, Index rows, double* out) {
  note_work(rows * taps.size());
  constexpr std::array kByTaps = {add_taps<1>, add_taps<2>, add_taps<3>, add_taps<4>};
  for (Index k = 0; k < taps.size(); k += length(kByTaps)) {
    kByTaps[std::min(length(kByTaps), taps.size() - k) - 1](taps.data() + k, scale, in - k, rows, out);
  }
}

void divide(const Vector& tail, std::span<const Lane> lanes, Index rows) {
  if (tail.size() == 0) {
    for (const Lane& lane : lanes) {
      if (lane.in != lane.out) {
        std::copy_n(lane.in, rows, lane.out);
      }
    }
    return;
  }
  note_work(rows * tail.size() * length(lanes));
  const auto& kernels = kByOrder[std::min(tail.size(), length(kByOrder)) - 1];
  for (Index s = 0; s < length(lanes); s += kMostLanes) {
    kernels[std::min(kMostLanes, length(lanes) - s) - 1](tail, &lanes[s], rows);
  }
}

void divide(const Vector& tail, Lane lane, Index rows) { divide(tail, std::span(&lane, 1), rows); }

// The past is rounded up so that every block starts on a SIMD boundary.
Tape::Tape(Index past, Index signals)
    : past_((past + kLanes - 1) / kLanes * kLanes), samples_(Matrix::Zero(past_ + kBlockRows, signals)) {}

void Tape::wind(Index rows) {
  for (auto signal : samples_.colwise()) {
    for (Index k = 0; k < past_; ++k) {
      signal[k] = flushed(signal[k + rows]);
    }
  }
}

}  // namespace lagfit
