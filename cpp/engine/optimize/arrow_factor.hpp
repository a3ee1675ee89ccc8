#pragma once

#include "linalg/triangular_factor.hpp"

namespace lagfit {

// The triangular factor of [Jacobian, errors], for unknowns that are the parameters and then the
// initial state of each stretch. A state affects its own stretch alone, so the factor is shaped like
// an arrow, and all work on it grows only linearly with the stretches. Most problems have none.
class ArrowFactor {
 public:
  explicit ArrowFactor(TriangularFactor parameters) : corner_(std::move(parameters)) {}

  // Takes in a stretch, whose columns are its initial state, the parameters and the errors.
  void add_stretch(Matrix rows);

  // Takes in rows whose columns are the parameters and the errors, and overwrites them.
  void fold(Eigen::Ref<Matrix> rows) { corner_.fold(rows); }

  // Adds the rows diag(weights), with one weight per unknown.
  void penalize(const Vector& weights);

  // Moves these unknowns by their entries of `change`, and leaves them no further effect on the errors.
  void hold(const std::vector<Index>& held, const Vector& change);

  [[nodiscard]] Index parameters() const { return corner_.columns() - 1; }
  [[nodiscard]] Vector column_norms() const;

  // Each stretch's factor of the columns of its initial state.
  [[nodiscard]] std::vector<Matrix> state_factors() const;

  // Adds a penalty on each stretch's initial state, whose rows are `weight` times its entry of `factors`.
  void penalize_states(const std::vector<Matrix>& factors, double weight);
  [[nodiscard]] Vector gradient() const;  // J'e
  [[nodiscard]] double cost() const;      // e'e

  // The part of the cost that the unknowns could remove, if the errors were linear in them.
  [[nodiscard]] double attainable() const;

  // The fall in cost that this change brings, if the errors are linear.
  [[nodiscard]] double fall(const Vector& change) const;

  // The x that minimises |J x - e|.
  [[nodiscard]] Vector solve() const;

  // v' (J'J)^-1 v
  [[nodiscard]] double inverse_form(const Vector& v) const;

  // The factor of the parameters and the errors, with the initial states eliminated.
  [[nodiscard]] Matrix eliminated() const;

 private:
  struct Stretch {
    Index first;  // The place of its initial state among the unknowns.
    Matrix rows;  // One for each value of that state.

    [[nodiscard]] Index size() const { return rows.rows(); }
    [[nodiscard]] auto own() const { return rows.leftCols(size()); }
    [[nodiscard]] auto shared() const { return rows.middleCols(size(), rows.cols() - size() - 1); }
    [[nodiscard]] auto errors() const { return rows.col(rows.cols() - 1); }
  };

  [[nodiscard]] Index unknowns() const;
  [[nodiscard]] double of_initial_states() const;
  Matrix triangularize(Matrix rows, const Vector& weights);

  TriangularFactor corner_;
  std::vector<Stretch> stretches_;
};

}  // namespace lagfit
