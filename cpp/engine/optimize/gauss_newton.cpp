#include "optimize/gauss_newton.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

namespace lagfit {
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();

struct Step {
  Vector x;         // Where it ends.
  double length;    // In scaled parameters.
  double promised;  // The fall in cost, if the errors were linear.
};

// Moves x into the box, and returns the parameters that this changed.
std::vector<Index> clamp_to(const Matrix& box, Vector& x) {
  std::vector<Index> moved;
  for (Index k = 0; k < box.rows(); ++k) {
    if (x[k] < box(k, 0) || x[k] > box(k, 1)) {
      x[k] = std::clamp(x[k], box(k, 0), box(k, 1));
      moved.push_back(k);
    }
  }
  return moved;
}

// Into the problem's own region, and then into the box. False if that leads out of the region again.
bool move_inside(const Problem& problem, const Matrix& box, Vector& x) {
  problem.project(x);
  if (clamp_to(box, x).empty()) {
    return true;
  }
  Vector again = x;
  problem.project(again);
  return (again - x).lpNorm<Eigen::Infinity>() < 5e-7;  // A root on the unit circle moves by more.
}

// The linear model of the errors around the present point.
class LocalModel {
 public:
  LocalModel(const Problem& problem, const Matrix& box, const Vector& x, const ArrowFactor& factor)
      : problem_(problem), box_(box), x_(x), factor_(factor), scale_(factor.column_norms()), free_(factor) {
    scale_ = (scale_.array() > 0.0).select(scale_, 1.0);
    const Vector slopes = factor.gradient();
    for (Index k = 0; k < box.rows(); ++k) {
      if ((x[k] <= box(k, 0) && slopes[k] >= 0.0) || (x[k] >= box(k, 1) && slopes[k] <= 0.0)) {
        pressed_.push_back(k);
      }
    }
    hold(free_, pressed_, x);
    measure_by_groups(problem.groups());
  }

  // The fall in cost that the parameters which are free to move could bring.
  [[nodiscard]] double attainable() const { return free_.attainable(); }

  // The best allowed step of at most about this length.
  [[nodiscard]] Step step(double radius) const {
    Vector end = end_in_box(free_, radius);
    const Matrix normals = end.allFinite() ? problem_.project(end) : Matrix();
    if (normals.rows() > 0) {
      // A step that is merely cut off would stall. Let the other directions adapt instead.
      end = end_in_box(held_on_boundary(normals, end), radius);
    }
    const bool allowed = normals.rows() == 0 || move_inside(problem_, box_, end);
    const Vector change = end - x_;
    const double promised = allowed ? factor_.fall(change) : -kUnlimited;
    return {std::move(end), scaled(change).norm(), promised};
  }

 private:
  void measure_by_groups(IndexVector groups) {
    constexpr double kLeast = 1e-7;  // Of a column's length, for columns that are all but parallel.
    const Index p = groups.size();
    if (p == 0) {
      return;
    }
    for (const Index k : pressed_) {
      if (k < p) {
        groups[k] = -1 - k;
      }
    }
    std::map<Index, std::vector<Index>> members;
    for (Index k = 0; k < p; ++k) {
      members[groups[k]].push_back(k);
    }
    const Matrix whole = factor_.eliminated();
    metric_ = Matrix::Zero(p, p);
    for (const auto& [group, own] : members) {
      Matrix columns = whole(Eigen::placeholders::all, own);
      TriangularFactor block(length(own));
      block.fold(columns);
      block.penalize(kLeast * scale_(own));
      metric_(own, own) = block.matrix();
    }
    Index first = p;
    for (Matrix& columns : factor_.state_factors()) {
      TriangularFactor block(columns.cols());
      block.fold(columns);
      block.penalize(kLeast * scale_.segment(first, columns.cols()));
      of_states_.push_back(block.matrix());
      first += columns.cols();
    }
  }

  // The change in coordinates in which its length is the plain one, or the transpose of that map.
  [[nodiscard]] Vector scaled(const Vector& change, bool transposed = false) const {
    if (metric_.rows() == 0) {
      return change.cwiseProduct(scale_);
    }
    Vector result(change.size());
    Index first = 0;
    const auto apply = [&](const Matrix& block) {
      const Vector own = change.segment(first, block.rows());
      result.segment(first, block.rows()) =
          transposed ? Vector(block.transpose() * own) : Vector(block * own);
      first += block.rows();
    };
    apply(metric_);
    std::ranges::for_each(of_states_, apply);
    return result;
  }

  [[nodiscard]] ArrowFactor damped(ArrowFactor factor, double damping) const {
    const Index p = metric_.rows();
    if (p == 0) {
      factor.penalize(std::sqrt(damping) * scale_);
      return factor;
    }
    Matrix rows = Matrix::Zero(p, p + 1);
    rows.leftCols(p) = std::sqrt(damping) * metric_;
    factor.fold(rows);
    factor.penalize_states(of_states_, std::sqrt(damping));
    return factor;
  }

  // Sets these parameters to their values at `point`, and leaves them no effect on the errors.
  void hold(ArrowFactor& factor, const std::vector<Index>& held, const Vector& point) const {
    if (held.empty()) {
      return;
    }
    Vector anchors = Vector::Zero(x_.size());
    anchors(held) = scale_(held);
    factor.hold(held, point - x_);
    factor.penalize(anchors);
  }

  // Each parameter that a step takes out of the box is held at its edge, and the step is found again.
  [[nodiscard]] Vector end_in_box(ArrowFactor factor, double radius) const {
    std::vector<Index> held = pressed_;
    Vector point = x_;
    while (true) {
      Vector end = x_ + damped_step(factor, radius);
      end(held) = point(held);
      const std::vector<Index> crossed = clamp_to(box_, end);
      if (crossed.empty()) {
        return end;
      }
      point = end;
      hold(factor, crossed, point);
      held.insert(held.end(), crossed.begin(), crossed.end());
    }
  }

  // Finds the damping by Newton's method on the inverse of the step length, which is nearly linear.
  [[nodiscard]] Vector damped_step(const ArrowFactor& factor, double radius) const {
    double damping = 1e-20;  // Enough to ignore directions that only rounding gives a slope.
    Vector change;
    for (int attempt = 0; attempt < 12; ++attempt) {
      const ArrowFactor with_damping = damped(factor, damping);
      change = -with_damping.solve();
      const Vector own = scaled(change);
      const double reach = own.norm();
      if (reach <= 1.2 * radius) {
        break;
      }
      damping += (reach / radius - 1.0) / with_damping.inverse_form(scaled(own, true) / reach);
    }
    return change;
  }

  [[nodiscard]] ArrowFactor held_on_boundary(const Matrix& normals, const Vector& point) const {
    constexpr double kStiffness = 1e4;
    Matrix rows(normals.rows(), factor_.parameters() + 1);
    rows << normals.leftCols(factor_.parameters()), normals * (x_ - point);
    for (Index i = 0; i < rows.rows(); ++i) {
      rows.row(i) *= kStiffness / normals.row(i).cwiseQuotient(scale_.transpose()).norm();
    }
    ArrowFactor held = free_;
    held.fold(rows);
    return held;
  }

  const Problem& problem_;
  const Matrix& box_;
  const Vector& x_;
  const ArrowFactor& factor_;
  Vector scale_;                   // Column norms, which make the search blind to units.
  Matrix metric_;                  // It takes their place for the parameters, if those come in groups.
  std::vector<Matrix> of_states_;  // The same for each initial state.
  std::vector<Index> pressed_;     // Parameters that the slope holds against an edge of the box.
  ArrowFactor free_;               // With those held.
};

class Search {
 public:
  Search(const Problem& problem, const Vector& start, const SearchOptions& options)
      : problem_(problem),
        options_(options),
        linearize_(problem, options.threads),
        now_{start, linearize(start)} {
    now_.first_cost = now_.last.cost;
    if (problem.groups().size() > 0) {
      // Such errors are far from linear, and a full first step may gain a little in a far worse valley.
      radius_ = 2.0 * std::sqrt(now_.last.cost);
    }
  }

  SearchSummary run() {
    now_.stop = iterate();
    return std::move(now_);
  }

 private:
  Linearization linearize(const Vector& x) {
    Linearization there = linearize_(x);
    if (options_.penalty.rows() > 0) {
      Matrix rows = options_.penalty;
      const Index p = problem_.parameters();
      rows.col(p) = rows.leftCols(p) * x.head(p) - rows.col(p);
      there.cost += rows.col(p).squaredNorm();
      there.factor.fold(rows);
    }
    return there;
  }

  void tell_listener() const {
    if (options_.listener) {
      options_.listener(now_.iterations, now_.last.cost / static_cast<double>(problem_.errors()));
    }
  }

  Stop iterate() {
    if (!std::isfinite(now_.last.cost)) {
      return Stop::kNotFinite;
    }
    if (options_.max_iterations > 0) {
      tell_listener();
    }
    while (true) {
      if (now_.last.cost <= options_.exact_mean_square * static_cast<double>(problem_.errors())) {
        return Stop::kExact;
      }
      const LocalModel model(problem_, options_.box, now_.x, now_.last.factor);
      if (model.attainable() <= negligible()) {
        take_last_small_step(model);
        return Stop::kAtMinimum;
      }
      if (loss_is_flat()) {
        return Stop::kLossFlat;
      }
      if (now_.iterations >= options_.max_iterations) {
        return Stop::kIterationLimit;
      }
      if (!descend(model)) {
        return Stop::kLossFlat;
      }
    }
  }

  // The fall in cost that a move of `tolerance` standard errors is worth.
  [[nodiscard]] double negligible() const {
    return options_.tolerance * options_.tolerance * now_.last.cost / static_cast<double>(problem_.errors());
  }

  // Surplus parameters leave a long curved valley, in which nothing of worth remains to be gained.
  [[nodiscard]] bool loss_is_flat() const {
    constexpr Index kWindow = 8;
    const Index steps = length(earlier_costs_);
    return steps >= kWindow &&
           earlier_costs_[steps - kWindow] - now_.last.cost <= 10.0 * negligible() / options_.tolerance;
  }

  // So short a step needs no check, and gains digits without another pass over the data.
  void take_last_small_step(const LocalModel& model) {
    const Step step = model.step(std::min(radius_, 1e3 * std::sqrt(negligible())));
    if (step.promised > 0.0) {
      now_.x = step.x;
    }
  }

  // Shrinks the trust region until a step lowers the cost. False if none does.
  bool descend(const LocalModel& model) {
    for (int attempt = 0; attempt < 40; ++attempt) {
      const Step step = model.step(radius_);
      if (step.x == now_.x || !step.x.allFinite() || std::abs(step.promised) <= 0.01 * negligible()) {
        return false;
      }
      if (step.promised > 0.0 && accept(step)) {
        return true;
      }
      radius_ = std::min(radius_, step.length) / 4.0;
    }
    return false;
  }

  bool accept(const Step& step) {
    Linearization there = linearize(step.x);
    const double delivered = (now_.last.cost - there.cost) / step.promised;
    if (std::isnan(delivered) || delivered <= 0.0) {
      return false;
    }
    if (delivered < 0.25) {
      radius_ = step.length / 2.0;
    } else if (delivered > 0.7) {
      radius_ = std::max(radius_, 3.0 * step.length);
    }
    earlier_costs_.push_back(now_.last.cost);
    now_.x = step.x;
    now_.last = std::move(there);
    ++now_.iterations;
    tell_listener();
    return true;
  }

  const Problem& problem_;
  const SearchOptions& options_;
  Linearizer linearize_;
  SearchSummary now_;
  double radius_ = kUnlimited;
  std::vector<double> earlier_costs_;
};

}  // namespace

SearchSummary minimize(const Problem& problem, Vector start, const SearchOptions& options) {
  require(start.size() == problem.unknowns() && start.allFinite(),
          "the start needs one finite value per unknown");
  require(options.tolerance > 0.0 && options.max_iterations >= 0,
          "the tolerance and iteration limit must be positive");
  require(options.penalty.rows() == 0 || options.penalty.cols() == problem.parameters() + 1,
          "the penalty needs one column per parameter, and one more");
  require(options.box.cols() == 2 && (options.box.rows() == 0 || options.box.rows() == start.size()) &&
              (options.box.col(0).array() <= options.box.col(1).array()).all(),
          "the box needs two ends, in order, for each unknown");
  if (!move_inside(problem, options.box, start)) {
    const ArrowFactor empty{TriangularFactor(problem.parameters() + 1)};
    return {start, {empty, kUnlimited, 0.0}, kUnlimited, 0, Stop::kNotFinite};
  }
  return Search(problem, start, options).run();
}

}  // namespace lagfit
