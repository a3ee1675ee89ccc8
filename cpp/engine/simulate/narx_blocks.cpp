#include "simulate/narx_blocks.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/watch.hpp"
#include "signal/filter.hpp"

namespace lagfit {
namespace {

// Its tape is the runner's, transposed. Terms with the same output factors form a group, which
// leaves the loop over samples with one product for each group.
class BlockRun {
 public:
  BlockRun(const NarxDynamics& dynamics, const NarxRunner& runner)
      : dynamics_(dynamics),
        lag_(dynamics.lag()),
        tape_(2 * lag_ + kBlockRows + 8, dynamics.width()),
        now_(lag_) {
    for (Index row = 0; row < lag_; ++row) {
      tape_.row(row) = Eigen::Map<const Vector>(runner.row() - (lag_ - 1 - row) * tape_.cols(), tape_.cols());
    }
    for (Index output = 0; output < dynamics.outputs(); ++output) {
      group_terms(output);
    }
    tape_.col(0).setOnes();
    for (const Group& group : groups_) {
      // A fixed number of factors spares a loop, so the tape's column of ones makes up the rest.
      output_factors_.insert(output_factors_.end(), most_factors_ - length(group.factors), 0);
      output_factors_.insert(output_factors_.end(), group.factors.begin(), group.factors.end());
    }
    weights_.resize(kWeightRows, length(groups_));
  }

  void run(const Record& record, Span rows, Eigen::Ref<RowMatrix>& y) {
    if (now_ + rows.size() > tape_.rows()) {
      tape_.topRows(lag_) = tape_.middleRows(now_ - lag_, lag_).unaryExpr(&flushed).eval();
      now_ = lag_;
    }
    load_known(record, rows);
    weigh_groups(rows.size());
    static constexpr std::array kByFactors = {&BlockRun::recur<0>, &BlockRun::recur<1>, &BlockRun::recur<2>,
                                              &BlockRun::recur<3>};
    (this->*kByFactors[most_factors_ < length(kByFactors) ? most_factors_ : 0])(rows, y);
    now_ += rows.size();
  }

 private:
  static constexpr Index kWeightRows = kBlockRows + 8;  // The padding keeps columns apart in the cache.

  struct KnownPart {
    double coefficient;
    std::vector<Index> at;
  };
  struct Group {
    std::vector<Index> factors;
    std::vector<KnownPart> parts;
  };

  // Above 0, `Factors` is most_factors_. The newest factor enters last, since the sum must wait for it.
  template <Index Factors>
  EIGEN_ALWAYS_INLINE double sum_groups(Span groups, const double* weights, const double* row) const {
    const Index factors = Factors > 0 ? Factors : most_factors_;
    double sum = weights[groups.begin * kWeightRows];
    for (Index g = groups.begin + 1; g < groups.end; ++g) {
      const Index* at = &output_factors_[g * factors];
      double product = weights[g * kWeightRows];
      for (Index k = 0; k + 1 < factors; ++k) {
        product *= row[at[k]];
      }
      sum += product * row[at[factors - 1]];
    }
    return sum;
  }

  template <Index Factors>
  void recur(Span rows, Eigen::Ref<RowMatrix>& y) {
    const std::vector<NarxDynamics::Entry>& entries = dynamics_.entries_of(0);
    if (y.cols() == 1 && entries.size() == 1 && entries[0].curve.shape == Shape::kLinear) {
      // A polynomial model of one output, whose loop can keep all that it needs in registers.
      const Curve curve{Shape::kLinear, 0, entries[0].curve.centre, entries[0].curve.rate,
                        entries[0].curve.gain};
      double* past = &tape_(now_, entries[0].place);
      for (Index t = 0; t < rows.size(); ++t) {
        const double sum = sum_groups<Factors>(equations_[0], &weights_(t, 0), &tape_(now_ + t, 0));
        past[t] = curve.value(sum);
        y(rows.begin + t, 0) = sum;
      }
      return;
    }
    for (Index t = 0; t < rows.size(); ++t) {
      for (Index i = 0; i < y.cols(); ++i) {
        const double sum = sum_groups<Factors>(equations_[i], &weights_(t, 0), &tape_(now_ + t, 0));
        y(rows.begin + t, i) = sum;
        for (const NarxDynamics::Entry& entry : dynamics_.entries_of(i)) {
          tape_(now_ + t, entry.place) = entry.curve.value(sum);
        }
      }
    }
  }

  // Each equation starts with the group that has no output factor, and ends with the newest outputs.
  void group_terms(Index output) {
    const NarxForm& form = dynamics_.form();
    std::map<std::pair<Index, std::vector<Index>>, Group> by_age;
    by_age[{-lag_ - 1, {}}].parts.push_back({form.levels[output], {}});
    for (Index own = 0; own < form.counts[output]; ++own) {
      const Index term = dynamics_.first_term(output) + own;
      KnownPart known{dynamics_.coefficients()[term], {}};
      std::vector<Index> unknown;
      Index age = lag_ + 1;
      Product oldest_first = form.terms[term];
      std::ranges::sort(oldest_first, {},
                        [&](Index number) { return std::pair(-form.features[number].lag, number); });
      for (const Index number : oldest_first) {
        const Feature& feature = form.features[number];
        const bool is_output = feature.channel < form.outputs();
        (is_output ? unknown : known.at).push_back(dynamics_.place_of(number) * tape_.rows() - feature.lag);
        age = is_output ? std::min(age, feature.lag) : age;
      }
      by_age[{-age, unknown}].parts.push_back(std::move(known));
    }
    for (auto& [key, group] : by_age) {
      group.factors = key.second;
      most_factors_ = std::max(most_factors_, length(key.second));
      groups_.push_back(std::move(group));
    }
    equations_.push_back({length(groups_) - length(by_age), length(groups_)});
  }

  // The inputs, and the noise, which is zero.
  void load_known(const Record& record, Span rows) {
    const Index ny = dynamics_.outputs();
    for (Index channel = ny; channel < 2 * ny + dynamics_.inputs(); ++channel) {
      for (const NarxDynamics::Entry& entry : dynamics_.entries_of(channel)) {
        double* column = &tape_(now_, entry.place);
        if (channel < ny + dynamics_.inputs()) {
          record.load(record.outputs() + channel - ny, rows, column);
        } else {
          std::fill_n(column, rows.size(), 0.0);
        }
        entry.curve.apply(column, rows.size());
      }
    }
  }

  void weigh_groups(Index rows) {
    const auto signal = [&](Index at) {
      return Eigen::Map<const Eigen::ArrayXd>(tape_.data() + now_ + at, rows);
    };
    for (Index g = 0; g < length(groups_); ++g) {
      auto weight = weights_.col(g).head(rows).array();
      weight.setZero();
      for (const auto& [coefficient, at] : groups_[g].parts) {
        if (at.empty()) {
          weight += coefficient;
        } else if (at.size() == 1) {
          weight += coefficient * signal(at[0]);
        } else if (at.size() == 2) {
          weight += coefficient * signal(at[0]) * signal(at[1]);
        } else {
          product_ = coefficient * signal(at[0]) * signal(at[1]);
          std::for_each(at.begin() + 2, at.end() - 1, [&](Index next) { product_ *= signal(next); });
          weight += product_ * signal(at.back());
        }
      }
    }
  }

  const NarxDynamics& dynamics_;
  Index lag_;
  Matrix tape_;
  Index now_;
  std::vector<Group> groups_;
  Spans equations_;  // Each output's groups.
  std::vector<Index> output_factors_;
  Index most_factors_ = 1;
  Matrix weights_;  // Rows by groups.
  Eigen::ArrayXd product_;
};

}  // namespace

void coast_in_blocks(const NarxDynamics& dynamics, const NarxRunner& runner, const Record& record, Span rows,
                     Eigen::Ref<RowMatrix> y) {
  BlockRun blocks(dynamics, runner);
  for (Index first = rows.begin; first < rows.end; first += kBlockRows) {
    note_work(kBlockRows * dynamics.coefficients().size());
    blocks.run(record, {first, std::min(first + kBlockRows, rows.end)}, y);
  }
}

}  // namespace lagfit
