#include "simulate/narx_blocks.hpp"

#include <algorithm>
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
    weights_.resize(kBlockRows + 8, length(groups_));  // The padding keeps columns apart in the cache.
  }

  void run(const Record& record, Span rows, Eigen::Ref<RowMatrix>& y) {
    if (now_ + rows.size() > tape_.rows()) {
      tape_.topRows(lag_) = tape_.middleRows(now_ - lag_, lag_).unaryExpr(&flushed).eval();
      now_ = lag_;
    }
    load_known(record, rows);
    weigh_groups(rows.size());
    for (Index t = 0; t < rows.size(); ++t) {
      double* row = tape_.data() + now_ + t;
      const double* weight = weights_.data() + t;
      const Index* at = output_factors_.data();
      const Group* group = groups_.data();
      for (Index i = 0; i < y.cols(); ++i) {
        double sum = *weight;
        for (weight += weights_.rows(), ++group; group != groups_.data() + ends_[i]; ++group) {
          double product = *weight * row[*at++];
          for (Index k = 1; k < group->factors; ++k) {
            product *= row[*at++];
          }
          sum += product;
          weight += weights_.rows();
        }
        y(rows.begin + t, i) = sum;
        for (const NarxDynamics::Entry& entry : dynamics_.entries_of(i)) {
          row[entry.place * tape_.rows()] = entry.curve.value(sum);
        }
      }
    }
    now_ += rows.size();
  }

 private:
  struct KnownPart {
    double coefficient;
    std::vector<Index> at;
  };
  struct Group {
    Index factors = 0;
    std::vector<KnownPart> parts;
  };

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
      for (const Index number : form.terms[term]) {
        const Feature& feature = form.features[number];
        const bool is_output = feature.channel < form.outputs();
        (is_output ? unknown : known.at).push_back(dynamics_.place_of(number) * tape_.rows() - feature.lag);
        age = is_output ? std::min(age, feature.lag) : age;
      }
      by_age[{-age, unknown}].parts.push_back(std::move(known));
    }
    for (auto& [key, group] : by_age) {
      group.factors = length(key.second);
      output_factors_.insert(output_factors_.end(), key.second.begin(), key.second.end());
      groups_.push_back(std::move(group));
    }
    ends_.push_back(length(groups_));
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
  std::vector<Index> ends_;  // Of each output's groups.
  std::vector<Index> output_factors_;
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
