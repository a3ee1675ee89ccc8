#pragma once

#include <cstdint>

#include "regressors/regressors.hpp"

namespace lagfit {

enum class Shape : std::uint8_t {
  kLinear,
  kAbs,
  kSign,
  kSqrt,  // Zero below zero.
  kTanh,
  kExp,
  kSin,
  kCos,
  kLegendre,
  kHermite,
};

// gain * shape((x - centre) * rate)
struct Curve {
  Shape shape = Shape::kLinear;
  Index order = 0;  // Of an orthogonal polynomial.
  double centre = 0.0;
  double rate = 1.0;
  double gain = 1.0;

  [[nodiscard]] double value(double x) const {
    return shape == Shape::kLinear ? (x - centre) * (rate * gain) : gain * bent((x - centre) * rate);
  }
  [[nodiscard]] double slope(double x) const {
    return rate * gain * (shape == Shape::kLinear ? 1.0 : bent_slope((x - centre) * rate));
  }
  void apply(double* values, Index count) const;
  auto operator<=>(const Curve&) const = default;

 private:
  [[nodiscard]] double bent(double z) const;
  [[nodiscard]] double bent_slope(double z) const;
};

// curve(channel[t - lag]), or 1.
struct Feature {
  static constexpr Index kConstant = -1;
  Index channel = kConstant;
  Index lag = 0;
  Curve curve;
  auto operator<=>(const Feature&) const = default;
};

// Features to multiply, by their places in a list. One may come several times. None gives 1.
using Product = std::vector<Index>;

void require_features(const std::vector<Feature>& features, Index channels);
void require_products(const std::vector<Product>& products, Index features);

// One column per feature.
class FeatureRegressors final : public Regressors {
 public:
  FeatureRegressors(const Record& record, std::vector<Feature> features);

  [[nodiscard]] Index columns() const override { return length(features_); }
  void require_rows(const Spans& rows) const override;
  void for_each_block(const Spans& rows, const BlockVisitor& visit) const override;

 private:
  void load(Span rows, Eigen::Ref<Matrix>& block) const;

  const Record& record_;
  std::vector<Feature> features_;
  std::vector<Index> one_lag_less_;  // An earlier column of which this one is a shift, or -1.
};

// One column per product of features.
class ProductRegressors final : public Regressors {
 public:
  ProductRegressors(FeatureRegressors features, std::vector<Product> products);

  [[nodiscard]] Index columns() const override { return length(products_); }
  void require_rows(const Spans& rows) const override { features_.require_rows(rows); }
  void for_each_block(const Spans& rows, const BlockVisitor& visit) const override;

 private:
  FeatureRegressors features_;
  std::vector<Product> products_;
};

// out = the product of these columns.
void multiply_columns(const Eigen::Ref<const Matrix>& block, const Product& product, double* out);

}  // namespace lagfit
