#include "simulate/narx_dynamics.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace lagfit {

NarxDynamics::NarxDynamics(NarxForm form, Vector coefficients, Matrix noise_root, Vector usual_y)
    : form_(std::move(form)),
      coefficients_(std::move(coefficients)),
      noise_root_(std::move(noise_root)),
      usual_y_(std::move(usual_y)) {
  const Index ny = outputs();
  require(ny >= 1 && form_.inputs >= 0 && form_.counts.size() == ny && form_.counts.minCoeff() >= 0 &&
              form_.counts.sum() == length(form_.terms) && coefficients_.size() == length(form_.terms),
          "every term needs an output and a coefficient");
  require(noise_root_.rows() == ny && noise_root_.cols() == ny && usual_y_.size() == ny,
          "the noise and the usual outputs do not match the model");
  require_features(form_.features, 2 * ny + inputs());
  require_products(form_.terms, length(form_.features));
  entries_.resize(2 * ny + inputs());
  locate_features();  // This pass finds the tape's width, which distances depend on.
  locate_features();
  compile_equations();
}

Index NarxDynamics::locate(Index channel, Index lag, const Curve& curve) {
  std::vector<Entry>& entries = entries_[channel];
  auto found = std::ranges::find(entries, curve, &Entry::curve);
  if (found == entries.end()) {
    found = entries.insert(found, {width_++, curve});
  }
  return found->place - lag * width_;
}

void NarxDynamics::locate_features() {
  const Index first_noise = outputs() + inputs();
  std::map<std::pair<Index, Index>, Index> numbers;
  located_.clear();
  feedbacks_.clear();
  for (const auto& [channel, lag, curve] : form_.features) {
    require(channel != Feature::kConstant, "the constant is a term without features");
    Located& located = located_.emplace_back(Located{locate(channel, lag, curve)});
    lag_ = std::max(lag_, lag);
    if (channel < outputs() || channel >= first_noise) {
      require(lag >= 1, "an output cannot depend on a present output");
      const Index signal = channel < outputs() ? channel : channel - inputs();
      const auto [number, is_new] = numbers.try_emplace({signal, lag}, length(feedbacks_));
      if (is_new) {
        feedbacks_.push_back({signal, lag});
      }
      located.feedback = number->second;
      located.raw_at = curve.shape == Shape::kLinear ? 0 : locate(channel, lag, {});
      feedback_lag_ = std::max(feedback_lag_, lag);
      has_noise_terms_ |= channel >= first_noise;
    }
  }
}

// A step must wait for the one before it. What does not need the newest output therefore goes first.
void NarxDynamics::compile_equations() {
  const auto age = [&](Index feature) {
    return located_[feature].feedback < 0 ? lag_ + 1 : form_.features[feature].lag;
  };
  Index term = 0;
  for (Index output = 0; output < outputs(); ++output) {
    Equation& equation = equations_.emplace_back(Equation{term, form_.levels[output], {}, {}});
    std::multimap<Index, ShortTerm, std::greater<>> by_age;
    for (; term < equation.first + form_.counts[output]; ++term) {
      Product factors = form_.terms[term];
      std::ranges::sort(factors, std::greater(), age);
      Product at = {term};
      for (const Index feature : factors) {
        at.push_back(located_[feature].at);
      }
      if (factors.empty()) {
        equation.constant += coefficients_[term];
      } else if (factors.size() <= 3) {
        ShortTerm compiled{coefficients_[term], {}};
        std::copy_backward(at.begin() + 1, at.end(), compiled.at.end());
        by_age.emplace(age(factors.back()), compiled);
      } else {
        equation.long_terms.push_back(std::move(at));
      }
    }
    for (const auto& aged : by_age) {
      equation.short_terms.push_back(aged.second);
    }
  }
}

double NarxDynamics::long_term(const Product& rest, const double* row) const {
  double value = coefficients_[rest[0]];
  for (Index k = 1; k < length(rest); ++k) {
    value *= row[rest[k]];
  }
  return value;
}

void NarxDynamics::differentiate(Index output, const double* row, double* by_coefficient,
                                 Vector& by_feedback) const {
  by_feedback.setZero();
  for (Index own = 0; own < form_.counts[output]; ++own) {
    const Index term = equations_[output].first + own;
    const Product& factors = form_.terms[term];
    double before = 1.0;
    for (Index k = 0; k < length(factors); ++k) {
      const Located& located = located_[factors[k]];
      if (located.feedback >= 0) {
        double slope =
            coefficients_[term] * before * form_.features[factors[k]].curve.slope(row[located.raw_at]);
        for (Index later = k + 1; later < length(factors); ++later) {
          slope *= row[located_[factors[later]].at];
        }
        by_feedback[located.feedback] += slope;
      }
      before *= row[located.at];
    }
    by_coefficient[own] = before;
  }
}

}  // namespace lagfit
