#include "regressors/features.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace lagfit {
namespace {

struct ValueAndSlope {
  double value;
  double slope;
};

// Both families follow p[n+1] = a z p[n] - b p[n-1].
ValueAndSlope orthogonal(Shape family, Index order, double z) {
  ValueAndSlope before{0.0, 0.0};
  ValueAndSlope now{1.0, 0.0};
  for (Index k = 0; k < order; ++k) {
    const auto n = static_cast<double>(k);
    const double a = family == Shape::kLegendre ? (2.0 * n + 1.0) / (n + 1.0) : 1.0;
    const double b = family == Shape::kLegendre ? n / (n + 1.0) : n;
    before = std::exchange(
        now, {a * z * now.value - b * before.value, a * (now.value + z * now.slope) - b * before.slope});
  }
  return now;
}

// It keeps a NaN, so that a run which overflowed cannot recover unseen.
double sign_of(double z) { return std::abs(z) > 0.0 ? std::copysign(1.0, z) : z; }

}  // namespace

void Curve::apply(double* values, Index count) const {
  Eigen::Map<Eigen::ArrayXd> array(values, count);
  if (shape == Shape::kLinear) {
    array = (array - centre) * (rate * gain);
  } else {
    std::transform(values, values + count, values, [this](double x) { return value(x); });
  }
}

double Curve::bent(double z) const {
  switch (shape) {
    case Shape::kAbs:
      return std::abs(z);
    case Shape::kSign:
      return sign_of(z);
    case Shape::kSqrt:
      return std::sqrt(std::max(z, 0.0));
    case Shape::kTanh:
      return std::tanh(z);
    case Shape::kExp:
      return std::exp(z);
    case Shape::kSin:
      return std::sin(z);
    case Shape::kCos:
      return std::cos(z);
    default:
      return orthogonal(shape, order, z).value;
  }
}

double Curve::bent_slope(double z) const {
  switch (shape) {
    case Shape::kAbs:
      return sign_of(z);
    case Shape::kSign:
      return 0.0;
    case Shape::kSqrt:
      return z > 0.0 ? 0.5 / std::sqrt(z) : 0.0;
    case Shape::kTanh:
      return 1.0 - std::pow(std::tanh(z), 2);
    case Shape::kExp:
      return std::exp(z);
    case Shape::kSin:
      return std::cos(z);
    case Shape::kCos:
      return -std::sin(z);
    default:
      return orthogonal(shape, order, z).slope;
  }
}

void require_features(const std::vector<Feature>& features, Index channels) {
  for (const Feature& feature : features) {
    const Curve& curve = feature.curve;
    require(feature.channel >= Feature::kConstant && feature.channel < channels, "no such channel");
    require(feature.lag >= 0, "a lag cannot be negative");
    require(curve.shape <= Shape::kHermite && std::isfinite(curve.centre) && std::isfinite(curve.rate) &&
                std::isfinite(curve.gain),
            "a feature needs a known shape and finite numbers");
  }
}

void require_products(const std::vector<Product>& products, Index features) {
  for (const Product& product : products) {
    require(std::ranges::all_of(product, [&](Index place) { return 0 <= place && place < features; }),
            "no such feature");
  }
}

FeatureRegressors::FeatureRegressors(const Record& record, std::vector<Feature> features)
    : record_(record), features_(std::move(features)) {
  require(!features_.empty(), "a regression needs at least one feature");
  require_features(features_, record.channels());
  std::map<Feature, Index> places;
  for (const Feature& feature : features_) {
    const auto found = places.find({feature.channel, feature.lag - 1, feature.curve});
    places[feature] = length(one_lag_less_);
    one_lag_less_.push_back(found == places.end() ? -1 : found->second);
  }
}

void FeatureRegressors::require_rows(const Spans& rows) const {
  require_within(rows, std::ranges::max(features_, {}, &Feature::lag).lag, record_.rows());
}

void FeatureRegressors::load(Span rows, Eigen::Ref<Matrix>& block) const {
  for (Index c = 0; c < columns(); ++c) {
    const auto& [channel, lag, curve] = features_[c];
    auto column = block.col(c);
    if (channel == Feature::kConstant) {
      column.setOnes();
    } else if (one_lag_less_[c] >= 0) {
      column[0] = curve.value(record_.at(rows.begin - lag, channel));
      std::copy_n(block.col(one_lag_less_[c]).data(), rows.size() - 1, column.data() + 1);
    } else {
      record_.load(channel, {rows.begin - lag, rows.end - lag}, column.data());
      curve.apply(column.data(), rows.size());
    }
  }
}

void FeatureRegressors::for_each_block(const Spans& rows, const BlockVisitor& visit) const {
  pack_blocks(rows, [&](Span piece, Eigen::Ref<Matrix> block) { load(piece, block); }, visit);
}

ProductRegressors::ProductRegressors(FeatureRegressors features, std::vector<Product> products)
    : features_(std::move(features)), products_(std::move(products)) {
  require(!products_.empty(), "a regression needs at least one column");
  require_products(products_, features_.columns());
}

void ProductRegressors::for_each_block(const Spans& rows, const BlockVisitor& visit) const {
  Matrix table(kBlockRows, columns());
  features_.for_each_block(rows, [&](const Eigen::Ref<Matrix>& block) {
    for (Index c = 0; c < columns(); ++c) {
      multiply_columns(block, products_[c], table.col(c).data());
    }
    visit(table.topRows(block.rows()));
  });
}

void multiply_columns(const Eigen::Ref<const Matrix>& block, const Product& product, double* out) {
  Eigen::Map<Eigen::ArrayXd> result(out, block.rows());
  const auto factor = [&](Index k) { return block.col(product[k]).array(); };
  if (product.empty()) {
    result.setOnes();
  } else if (product.size() == 1) {
    result = factor(0);
  } else {
    result = factor(0) * factor(1);
  }
  for (Index k = 2; k < length(product); ++k) {
    result *= factor(k);
  }
}

}  // namespace lagfit
