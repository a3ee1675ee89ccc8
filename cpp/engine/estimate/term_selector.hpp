#pragma once

#include <functional>
#include <map>
#include <optional>

#include "regressors/candidates.hpp"

namespace lagfit {

struct SelectionOptions {
  Index target = 0;  // The feature to explain.
  Index forced = 0;  // So many of the first candidates are in every subset.
  bool mend = true;  // Whether terms may be swapped or dropped again.
  Index rows = 0;
};

// The passes over the data that a selection needs.
struct CandidateSums {
  std::function<Vector()> squares;  // Of each candidate, and then of the target.
  std::function<Vector(const Product&)> products_with;
};

struct Subset {
  std::vector<Index> terms;
  double unexplained = 1.0;  // The residual sum of squares, as a share of the target's.
  bool exact = false;        // That share is rounding, and only bounds the true one.
};

// Forward orthogonal selection. A term costs one pass over the data, for its inner products with
// all candidates. Those give the effect of every addition, removal and swap, with no further pass.
class TermSelector {
 public:
  TermSelector(const Candidates& candidates, CandidateSums sums, const SelectionOptions& options);

  // Finds a subset one term larger than any so far, and may improve the smaller ones on the way.
  // False if all other candidates depend on those chosen.
  bool grow();

  // The best subset found of each size, from the forced terms up.
  [[nodiscard]] const std::vector<Subset>& subsets() const { return best_; }

  [[nodiscard]] double target_squares() const { return target_squares_; }

  // The other candidates that are combinations of a subset's terms.
  [[nodiscard]] std::vector<Index> dependent_on(Index subset);

 private:
  // Least squares on a subset, with all columns scaled to length 1.
  struct Fit {
    Subset subset;
    Matrix root;       // The lower Cholesky factor of the terms' inner products.
    Vector explained;  // The target's parts along the orthogonalised terms.
    Vector own_size;   // The length of each term's part that the others cannot replace.
    Vector own_share;  // The target's part along that.
  };
  struct Move {
    double gain = -1.0;
    Index enters = -1;
    Index leaves = -1;  // A place in the subset.
  };
  struct Survey {
    Move addition;
    Move swap;
    std::vector<Index> dependent;
  };

  [[nodiscard]] Vector products_with(const Product& other) const;
  const Vector& products_of(Index candidate);
  std::optional<Fit> fit(std::vector<Index> terms);
  [[nodiscard]] Survey survey(const Fit& fit) const;
  bool move_to(std::vector<Index> terms, double must_beat);
  bool drop_a_term();
  bool swap_a_term();
  bool add_a_term();
  [[nodiscard]] Index place_of(const Subset& subset) const { return length(subset.terms) - forced_; }

  const Candidates& candidates_;
  CandidateSums sums_;
  SelectionOptions options_;
  double worthwhile_;  // A mended subset must leave at most this share of what its rival leaves.
  Vector scale_;       // Zero for a candidate that cannot be used.
  Vector with_target_;
  double target_squares_ = 1e-300;
  std::map<Index, Vector> products_;
  Index forced_ = 0;
  std::vector<Subset> best_;
  Fit now_;
  Survey moves_;
};

}  // namespace lagfit
