#include <algorithm>

#include "estimate/prediction_errors.hpp"
#include "signal/filter.hpp"

namespace lagfit {
namespace {

// Columns of the Jacobian that are consecutive lags of one signal.
struct Shifts {
  const double* signal;  // At the first column's lag.
  double sign;
  Index first_column;
  Index count;
};

Index longest_filter(const Equation& equation) {
  Index longest = std::max(equation.c.size(), equation.whole_d.size());
  for (const Coefficients& a : equation.a) {
    longest = std::max(longest, a.size());
  }
  for (const Branch& branch : equation.branches) {
    longest = std::max({longest, branch.b.size(), branch.f.size()});
  }
  return longest;
}

// One output's error e = D/C v, with v = A y - sum w - offset and w = B/F u. Its derivatives are
// lags of D/C y for A, of -D/(C F) u for B, of D/(C F) w for F, of -e/C for C, and of v/C for D.
class EquationFilter {
 public:
  EquationFilter(const Predictor& predictor, Index output)
      : record_(predictor.record),
        equation_(predictor.equations[output]),
        output_(output),
        integrated_(predictor.orders.integrate_noise),
        tape_(longest_filter(equation_), 3 * (length(equation_.a) + 2 * length(equation_.branches) + 2)),
        v_(new_signal()),
        scratch_(new_signal()) {
    error_ = through_noise_model(v_);
    const double* v_over_c = over_c_.empty() ? v_ : over_c_.front().out;
    for (const Coefficients& a : equation_.a) {
      y_.push_back(new_signal());
      if (a.size() > 0) {
        add_shifts(through_noise_model(y_.back()) - 1, 1.0, a);
      }
    }
    for (const Branch& branch : equation_.branches) {
      u_over_f_.push_back(new_signal());
      w_over_f_.push_back(new_signal());
      add_shifts(through_noise_model(u_over_f_.back()), -1.0, branch.b);
      if (branch.f.size() > 0) {
        add_shifts(through_noise_model(w_over_f_.back()) - 1, 1.0, branch.f);
      }
    }
    e_over_c_ = new_signal();
    add_shifts(e_over_c_ - 1, -1.0, equation_.c);
    change_ = {v_over_c, new_signal()};
    add_shifts((integrated_ ? change_.out : v_over_c) - 1, 1.0, equation_.d);
  }

  void filter(Span rows) {
    tape_.wind(last_rows_);
    const Index n = last_rows_ = rows.size();
    equation_error(rows);
    divide(equation_.c.values, over_c_, n);
    for (const Lane& lane : times_d_) {
      std::copy_n(lane.in, n, lane.out);
      add_convolution(equation_.whole_d, 1.0, lane.in - 1, n, lane.out);
    }
    if (equation_.c.size() > 0) {
      divide(equation_.c.values, {error_, e_over_c_}, n);
    }
    for (Index t = 0; integrated_ && t < n; ++t) {
      change_.out[t] = change_.in[t] - change_.in[t - 1];
    }
  }

  // Sets this equation's columns to `weight` times its derivatives, and adds to the error's column.
  void write(double weight, Eigen::Ref<Matrix> block) const {
    const auto signal = [&](const double* at) { return Eigen::Map<const Vector>(at, block.rows()); };
    for (const Shifts& shifts : shifts_) {
      for (Index k = 0; k < shifts.count; ++k) {
        block.col(shifts.first_column + k) = (weight * shifts.sign) * signal(shifts.signal - k);
      }
    }
    if (equation_.offset.size() > 0) {
      const double gain = (1.0 + equation_.whole_d.sum()) / (1.0 + equation_.c.values.sum());
      block.col(equation_.offset.index).setConstant(-weight * gain);
    }
    block.col(block.cols() - 1) += weight * signal(error_);
  }

 private:
  double* new_signal() { return tape_[signals_++]; }

  const double* through_noise_model(const double* signal) {
    if (equation_.c.size() > 0) {
      signal = over_c_.emplace_back(Lane{signal, new_signal()}).out;
    }
    if (equation_.whole_d.size() > 0) {
      signal = times_d_.emplace_back(Lane{signal, new_signal()}).out;
    }
    return signal;
  }

  void add_shifts(const double* signal, double sign, const Coefficients& of) {
    shifts_.push_back({signal, sign, of.index, of.size()});
  }

  void equation_error(Span rows) {
    const Index n = rows.size();
    Eigen::Map<Eigen::ArrayXd> v(v_, n);
    for (Index j = 0; j < length(y_); ++j) {
      record_.load(j, rows, y_[j]);
    }
    v = Eigen::Map<Eigen::ArrayXd>(y_[output_], n) - equation_.constant();
    for (Index j = 0; j < length(y_); ++j) {
      add_convolution(equation_.a[j].values, 1.0, y_[j] - 1, n, v_);
    }
    for (Index k = 0; k < length(u_over_f_); ++k) {
      const Branch& branch = equation_.branches[k];
      record_.load(record_.outputs() + branch.input, {rows.begin - branch.delay, rows.end - branch.delay},
                   u_over_f_[k]);
      if (branch.f.size() == 0) {
        add_convolution(branch.b.values, -1.0, u_over_f_[k], n, v_);
        continue;
      }
      Eigen::Map<Eigen::ArrayXd> w(scratch_, n);
      divide(branch.f.values, {u_over_f_[k], u_over_f_[k]}, n);
      w.setZero();
      add_convolution(branch.b.values, 1.0, u_over_f_[k], n, scratch_);
      v -= w;
      divide(branch.f.values, {scratch_, w_over_f_[k]}, n);
    }
  }

  const Record& record_;
  const Equation& equation_;
  Index output_;
  bool integrated_;
  Tape tape_;
  Index signals_ = 0;
  Index last_rows_ = 0;
  double* v_;
  double* scratch_;
  const double* error_ = nullptr;
  double* e_over_c_ = nullptr;
  Lane change_{};  // From v/C to its difference.
  std::vector<double*> y_;
  std::vector<double*> u_over_f_;
  std::vector<double*> w_over_f_;
  std::vector<Lane> over_c_;
  std::vector<Lane> times_d_;
  std::vector<Shifts> shifts_;
};

}  // namespace

void settled_errors(const Predictor& predictor, Index from, Span rows, RowSink& sink) {
  const Index ny = length(predictor.equations);
  std::vector<EquationFilter> filters;
  filters.reserve(ny);
  for (Index i = 0; i < ny; ++i) {
    filters.emplace_back(predictor, i);
  }
  for (Index first = from + lead_rows(predictor.orders); first < rows.begin; first += kBlockRows) {
    for (EquationFilter& filter : filters) {
      filter.filter({first, std::min(first + kBlockRows, rows.begin)});
    }
  }

  const Matrix whitening =
      predictor.noise_root.triangularView<Eigen::Lower>().solve(Matrix::Identity(ny, ny));
  Matrix block(kBlockRows * ny, predictor.orders.parameters() + 1);
  sink.begin(0, 0.0);
  for (Index first = rows.begin; first < rows.end; first += kBlockRows) {
    const Span samples{first, std::min(first + kBlockRows, rows.end)};
    const Index n = samples.size();
    block.col(block.cols() - 1).setZero();
    for (Index j = 0; j < ny; ++j) {
      filters[j].filter(samples);
      for (Index i = 0; i < ny; ++i) {
        filters[j].write(whitening(i, j), block.middleRows(i * n, n));
      }
    }
    sink.add(samples, block.topRows(n * ny));
  }
  sink.end();
}

}  // namespace lagfit
