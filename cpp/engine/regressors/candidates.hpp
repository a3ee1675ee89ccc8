#pragma once

#include "regressors/features.hpp"

namespace lagfit {

// How a feature may enter a product, whose features stand in the order of their list.
struct FeatureRule {
  Index degree = 1;
  Index most = 1;  // Its highest power.
  Index next = 0;  // The first other feature that may follow it.
};

// Every product of features up to a degree. Their values are never stored. Single features come
// first, in their own order.
class Candidates {
 public:
  Candidates(FeatureRegressors features, const std::vector<FeatureRule>& rules, Index degree);

  [[nodiscard]] Index size() const { return size_; }
  [[nodiscard]] Product operator[](Index candidate) const;

  // One pass over the rows: the inner product of each candidate with `other`. Or that with
  // itself, and then the same for one more feature.
  [[nodiscard]] Vector products_with(const Product& other, const Spans& rows, Index threads) const;
  [[nodiscard]] Vector squares(Index feature, const Spans& rows, Index threads) const;

 private:
  static constexpr Index kOne = -1;

  // The trunk times each branch times each tip. That makes a pass a series of small matrix products.
  struct Family {
    Product trunk;                // Last feature first, since neighbours then share their beginnings.
    std::vector<Index> branches;  // Features, or kOne.
    std::vector<Index> tips;
    Index first = 0;
  };
  class Scanner;

  [[nodiscard]] Vector scan(const Product& other, bool squared, const Spans& rows, Index threads) const;

  FeatureRegressors features_;
  std::vector<Family> families_;
  Index degree_;
  Index size_ = 0;
};

}  // namespace lagfit
