#include "optimize/linearize.hpp"

#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "core/parallel.hpp"
#include "linalg/products.hpp"

namespace lagfit {
namespace {

class FactorSink final : public RowSink {
 public:
  FactorSink(Index parameters, bool by_products)
      : by_products_(by_products),
        products_(Matrix::Zero(parameters + 1, parameters + 1)),
        factor_(parameters + 1),
        log_scale_(Vector::Zero(parameters + 1)) {}

  void begin(Index nuisance, double ridge) override {
    if (nuisance > 0) {
      stretch_.emplace(nuisance + factor_.columns());
      stretch_->penalize(Vector::Constant(nuisance, ridge));
    }
  }

  void add(Span /*samples*/, Eigen::Ref<Matrix> block) override {
    if (stretch_) {
      stretch_->fold(block);
    } else {
      take(block);
    }
  }

  void add_log_scale(double sum, const Vector& gradient) override {
    log_scale_.head(gradient.size()) += gradient;
    log_scale_[gradient.size()] += sum;
  }

  // What the nuisance columns cannot explain stands in the corner of the factor below them.
  void end() override {
    if (stretch_) {
      Matrix corner = stretch_->matrix().bottomRightCorner(factor_.columns(), factor_.columns());
      take(corner);
      stretch_.reset();
    }
  }

  void merge(const FactorSink& other) {
    products_ += other.products_;
    factor_.merge(other.factor_);
    log_scale_ += other.log_scale_;
  }

  [[nodiscard]] std::optional<TriangularFactor> factor() const {
    // Steps and covariances keep six digits. The gradient, which fixes the optimum, keeps all.
    constexpr double kConditionLimit = 1e9;
    if (by_products_ && products_.diagonal().allFinite()) {
      return TriangularFactor::from_products(products_, kConditionLimit);
    }
    return factor_;
  }

  [[nodiscard]] bool finite() const {
    return products_.diagonal().allFinite() && factor_.matrix().allFinite() && log_scale_.allFinite();
  }
  [[nodiscard]] const Vector& log_scale() const { return log_scale_; }

 private:
  void take(Eigen::Ref<Matrix> rows) {
    if (by_products_) {
      add_upper_products(rows, products_);
    } else {
      factor_.fold(rows);
    }
  }

  bool by_products_;
  Matrix products_;
  TriangularFactor factor_;
  std::optional<TriangularFactor> stretch_;
  Vector log_scale_;  // The gradient, then the sum.
};

// With errors of unequal variance, the Gaussian likelihood is greatest where the errors times the
// geometric mean of their standard deviations have the least sum of squares.
Linearization rescaled(TriangularFactor factor, const Vector& mean_log_scale) {
  const Index p = factor.columns() - 1;
  if (!mean_log_scale.isZero(0.0)) {
    Matrix rows = factor.matrix();
    rows.leftCols(p) += rows.col(p) * mean_log_scale.head(p).transpose();
    rows *= std::exp(mean_log_scale[p]);
    factor = TriangularFactor(p + 1);
    factor.fold(rows);
  }
  const double cost = factor.matrix().col(p).squaredNorm();
  return {std::move(factor), cost, mean_log_scale[p]};
}

}  // namespace

Linearization Linearizer::operator()(const Vector& x) {
  Vector log_scale;
  if (auto factor = factor_at(x, log_scale)) {
    return rescaled(std::move(*factor), log_scale / static_cast<double>(problem_.errors()));
  }
  return {TriangularFactor(x.size() + 1), std::numeric_limits<double>::infinity(), 0.0};
}

Reduction Linearizer::reduce(const Vector& x) {
  Vector log_scale = Vector::Zero(x.size() + 1);
  const auto factor = factor_at(x, log_scale);
  return {factor ? factor->matrix() : Matrix::Constant(x.size() + 1, x.size() + 1, NAN), log_scale};
}

// Nothing if the errors are not finite.
std::optional<TriangularFactor> Linearizer::factor_at(const Vector& x, Vector& log_scale) {
  const auto evaluation = problem_.at(x);
  while (true) {
    std::vector<FactorSink> sinks(std::max<Index>(evaluation->partitions(), 1),
                                  FactorSink(x.size(), by_products_));
    parallel_for(evaluation->partitions(), threads_, [&](Index part) { evaluation->run(part, sinks[part]); });
    FactorSink& total = sinks.front();
    for (Index part = 1; part < length(sinks); ++part) {
      total.merge(sinks[part]);
    }
    if (!total.finite()) {
      return std::nullopt;
    }
    if (auto factor = total.factor()) {
      log_scale = total.log_scale();
      return factor;
    }
    by_products_ = false;
  }
}

}  // namespace lagfit
