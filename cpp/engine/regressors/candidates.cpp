#include "regressors/candidates.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/parallel.hpp"
#include "linalg/products.hpp"

namespace lagfit {

namespace {

// The features that may extend a stem, whose last feature stands first, by at most this degree.
std::vector<Index> tips_of(const Product& stem, const std::vector<FeatureRule>& rules, Index degree) {
  std::vector<Index> tips;
  Index next = 0;
  if (!stem.empty()) {
    const FeatureRule& rule = rules[stem[0]];
    if (std::ranges::count(stem, stem[0]) < rule.most && rule.degree <= degree) {
      tips.push_back(stem[0]);
    }
    next = std::max(rule.next, stem[0] + 1);
  }
  for (; next < length(rules); ++next) {
    if (rules[next].degree <= degree) {
      tips.push_back(next);
    }
  }
  return tips;
}

}  // namespace

Candidates::Candidates(FeatureRegressors features, const std::vector<FeatureRule>& rules, Index degree)
    : features_(std::move(features)), degree_(degree) {
  constexpr Index kMostCandidates = 2'000'000;
  require(length(rules) == features_.columns() && degree >= 1 &&
              std::ranges::min(rules, {}, &FeatureRule::degree).degree >= 1,
          "every feature needs a rule with a degree");
  std::map<std::pair<Product, std::vector<Index>>, std::vector<Index>> branches;  // By trunk and tips.
  std::vector<std::pair<Product, Index>> stems = {{{}, degree}};  // With the degree that is left.
  while (!stems.empty()) {
    auto [stem, left] = std::move(stems.back());
    stems.pop_back();
    std::vector<Index> tips = tips_of(stem, rules, left);
    size_ += length(tips);
    require(size_ <= kMostCandidates, "there are too many candidates");
    for (const Index tip : tips) {
      if (rules[tip].degree < left) {
        Product longer = {tip};
        longer.insert(longer.end(), stem.begin(), stem.end());
        stems.emplace_back(std::move(longer), left - rules[tip].degree);
      }
    }
    const Index branch = stem.size() < 2 ? kOne : stem.back();
    stem.resize(stem.size() - (branch == kOne ? 0 : 1));
    if (!tips.empty()) {
      branches[{std::move(stem), std::move(tips)}].push_back(branch);
    }
  }
  Index first = 0;
  for (auto& [key, own] : branches) {
    std::ranges::sort(own);
    families_.push_back({key.first, own, key.second, first});
    first += length(own) * length(key.second);
  }
}

Product Candidates::operator[](Index candidate) const {
  require(0 <= candidate && candidate < size_, "no such candidate");
  const Family& family = *std::prev(std::ranges::upper_bound(families_, candidate, {}, &Family::first));
  const Index place = candidate - family.first;
  Product product = family.trunk;
  product.push_back(family.tips[place / length(family.branches)]);
  product.push_back(family.branches[place % length(family.branches)]);
  std::erase(product, kOne);
  return product;
}

// Adds one block after another to the sums of a pass.
class Candidates::Scanner {
 public:
  Scanner(const Candidates& candidates, const Product& other, Vector& sums)
      : families_(candidates.families_),
        other_(other),
        sums_(sums),
        partial_(kBlockRows, candidates.degree_),
        ones_(Vector::Ones(kBlockRows)) {}

  void add(const Eigen::Ref<const Matrix>& block) {
    multiply_columns(block, other_, partial_.data());
    begun_.clear();
    const auto point = [&](const std::vector<Index>& features, std::vector<const double*>& columns) {
      columns.resize(features.size());
      std::ranges::transform(features, columns.begin(), [&](Index feature) {
        return feature == kOne ? ones_.data() : block.col(feature).data();
      });
    };
    for (const Family& family : families_) {
      point(family.branches, branches_);
      point(family.tips, tips_);
      Eigen::Map<Matrix> sums(sums_.data() + family.first, length(branches_), length(tips_));
      add_products(branches_, tips_, block.rows(), sums, times_other(block, family.trunk));
    }
  }

 private:
  const double* times_other(const Eigen::Ref<const Matrix>& block, const Product& trunk) {
    begun_.erase(std::ranges::mismatch(begun_, trunk).in1, begun_.end());
    for (Index depth = length(begun_); depth < length(trunk); ++depth) {
      partial_.col(depth + 1).head(block.rows()) =
          partial_.col(depth).head(block.rows()).cwiseProduct(block.col(trunk[depth]));
      begun_.push_back(trunk[depth]);
    }
    return partial_.col(length(trunk)).data();
  }

  const std::vector<Family>& families_;
  const Product& other_;
  Vector& sums_;
  Product begun_;
  Matrix partial_;  // Column k is `other` times the first k features of begun_.
  const Vector ones_;
  std::vector<const double*> branches_;
  std::vector<const double*> tips_;
};

Vector Candidates::scan(const Product& other, bool squared, const Spans& rows, Index threads) const {
  require_products({other}, features_.columns());
  features_.require_rows(rows);
  const auto side = static_cast<Index>(std::sqrt(static_cast<double>(size_)));
  const std::vector<Spans> parts = partition(rows, partition_count(total_rows(rows), side));
  std::vector<Vector> sums(parts.size(), Vector::Zero(size_));
  parallel_for(length(parts), threads, [&](Index part) {
    Scanner scanner(*this, other, sums[part]);
    features_.for_each_block(parts[part], [&](Eigen::Ref<Matrix> block) {
      if (squared) {
        block.array() *= block.array();
      }
      scanner.add(block);
    });
  });
  for (Index part = 1; part < length(parts); ++part) {
    sums.front() += sums[part];
  }
  return std::move(sums.front());
}

Vector Candidates::products_with(const Product& other, const Spans& rows, Index threads) const {
  return scan(other, false, rows, threads);
}

Vector Candidates::squares(Index feature, const Spans& rows, Index threads) const {
  require_products({{feature}}, features_.columns());
  Vector sums(size_ + 1);
  sums << scan({}, true, rows, threads), 0.0;
  features_.for_each_block(
      rows, [&](const Eigen::Ref<Matrix>& block) { sums[size_] += block.col(feature).squaredNorm(); });
  return sums;
}

}  // namespace lagfit
