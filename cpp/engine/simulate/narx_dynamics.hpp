#pragma once

#include <array>

#include "regressors/features.hpp"

namespace lagfit {

// Each output is its level, plus its terms times their coefficients, plus noise. Features number
// the channels as outputs, then inputs, then each output's noise.
struct NarxForm {
  Index inputs = 0;
  std::vector<Feature> features;
  std::vector<Product> terms;  // Output by output.
  IndexVector counts;          // The terms of each output.
  Vector levels;

  [[nodiscard]] Index outputs() const { return levels.size(); }
};

// A NARX model, laid out for running. A runner keeps a tape with one row per sample, and one entry
// in the row for each curve of a channel. A feature is then a fixed distance from the present row.
class NarxDynamics {
 public:
  struct Entry {
    Index place;  // In a row of the tape.
    Curve curve;
  };
  // A past output or noise value, which the model's own predictions may have made.
  struct Feedback {
    Index signal;  // Outputs, then their noises.
    Index lag;
  };

  // `usual_y` stands in for outputs from before the first measurement.
  NarxDynamics(NarxForm form, Vector coefficients, Matrix noise_root, Vector usual_y);

  [[nodiscard]] double predict(Index output, const double* row) const {
    const Equation& equation = equations_[output];
    double sum = equation.constant;
    for (const Product& rest : equation.long_terms) {
      sum += long_term(rest, row);
    }
    for (const ShortTerm& term : equation.short_terms) {
      sum += term.coefficient * row[term.at[0]] * row[term.at[1]] * row[term.at[2]];
    }
    return sum;
  }

  // The derivatives of a prediction: by its own coefficients, and by each of feedbacks(). Both
  // results are overwritten.
  void differentiate(Index output, const double* row, double* by_coefficient, Vector& by_feedback) const;

  [[nodiscard]] const std::vector<Entry>& entries_of(Index channel) const { return entries_[channel]; }
  [[nodiscard]] const std::vector<Feedback>& feedbacks() const { return feedbacks_; }
  [[nodiscard]] const NarxForm& form() const { return form_; }
  [[nodiscard]] const Vector& coefficients() const { return coefficients_; }
  [[nodiscard]] Index place_of(Index feature) const {
    return located_[feature].at + form_.features[feature].lag * width_;
  }
  [[nodiscard]] Index first_term(Index output) const { return equations_[output].first; }
  [[nodiscard]] Index outputs() const { return form_.outputs(); }
  [[nodiscard]] Index inputs() const { return form_.inputs; }
  [[nodiscard]] Index width() const { return width_; }
  [[nodiscard]] Index lag() const { return lag_; }
  [[nodiscard]] Index feedback_lag() const { return feedback_lag_; }
  [[nodiscard]] bool has_noise_terms() const { return has_noise_terms_; }
  [[nodiscard]] const Matrix& noise_root() const { return noise_root_; }
  [[nodiscard]] const Vector& usual_y() const { return usual_y_; }

 private:
  // Up to three factors, padded with the entry that is always 1. A fixed length spares a branch.
  struct ShortTerm {
    double coefficient;
    std::array<Index, 3> at;
  };
  struct Equation {
    Index first = 0;
    double constant = 0.0;
    std::vector<ShortTerm> short_terms;
    std::vector<Product> long_terms;  // The term's number, then where its factors are.
  };
  struct Located {
    Index at = 0;
    Index feedback = -1;
    Index raw_at = 0;  // Of the signal itself, where the slope depends on it.
  };

  Index locate(Index channel, Index lag, const Curve& curve);
  void locate_features();
  void compile_equations();
  [[nodiscard]] double long_term(const Product& rest, const double* row) const;

  NarxForm form_;
  Vector coefficients_;
  Matrix noise_root_;
  Vector usual_y_;
  std::vector<std::vector<Entry>> entries_;
  std::vector<Located> located_;
  std::vector<Feedback> feedbacks_;
  std::vector<Equation> equations_;
  Index width_ = 1;
  Index lag_ = 0;
  Index feedback_lag_ = 0;
  bool has_noise_terms_ = false;
};

}  // namespace lagfit
