#include "estimate/state_space_problem.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "core/watch.hpp"
#include "estimate/gap_filter.hpp"
#include "linalg/few_entries.hpp"
#include "linalg/triangular_factor.hpp"
#include "optimize/row_buffer.hpp"
#include "signal/filter.hpp"

namespace lagfit {
namespace {

constexpr Index kRowsPerCheck = 64;

// out = the columns times the weights, plus its old value if that is kept. Their length is a whole number of
// packets.
template <bool Keep>
inline void combine(const double* columns, Index length, const double* weights, Index weight_step,
                    Index count, double* out) {
  for (Index t = 0; t < length; t += kLanes) {
    Packet sum = Keep ? Packet(packet_at(out + t)) : Packet(Packet::Zero());
    for (Index k = 0; k < count; ++k) {
      sum += weights[k * weight_step] * packet_at(columns + k * length + t);
    }
    packet_at(out + t) = sum;
  }
}

}  // namespace

// The predictor, with the derivatives of its state: by the free start, and then by the parameters.
// Above 0, `States` is the order of a system with one output. Loops of known length cost a third as much.
template <Index States>
class StateSpaceProblem::Predictor {
 public:
  Predictor(const StateSpaceProblem& problem, const LocalSystem& local, Index parameters)
      : problem_(problem),
        local_(local),
        n_(local.start.rows()),
        ny_(problem.outputs()),
        free_(local.free_start.cols()),
        parameters_(parameters),
        width_((free_ + parameters + kLanes - 1) / kLanes * kLanes),
        signals_(local.system.cols()),
        y_(ny_),
        next_(n_),
        whitened_(width_),
        slopes_(Matrix::Zero(width_, n_)),
        next_slopes_(width_, n_ + ny_),
        direct_(Matrix::Zero(width_ * (n_ + ny_), signals_.size())),
        log_scale_(1, parameters) {
    for (Index k = 0; k < parameters; ++k) {
      for (Index row = 0; row < n_ + ny_; ++row) {
        direct_.row(row * width_ + free_ + k) = local.system_slopes.row(k * (n_ + ny_) + row);
      }
    }
    if constexpr (States == 0) {
      few_direct_ = few_entries(direct_, 2 * kLanes);
      few_transitions_ = few_entries(local.system.leftCols(n_), 2);
    }
    if (problem.has_gaps_) {
      filter_.emplace(local.system, local.system_slopes, parameters, free_, problem.noise_root_);
      has_gain_ = !local.system.rightCols(ny_).isZero(0.0) || !local.system_slopes.rightCols(ny_).isZero(0.0);
    }
  }

  void start(Span window, const Vector& initial) {
    first_ = window.begin - problem_.lead_;
    log_scale_.entries().setZero();
    if (filter_) {
      filter_->restart();
    }
    Vector inputs = Vector::Ones(local_.start.cols());
    for (Index k = 0; k + 1 < inputs.size(); ++k) {
      inputs[k] = problem_.record_.u(std::max(window.begin - 1 - local_.delays[k], first_), k);
    }
    signals_.setOnes();
    signals_.head(states()) = local_.start.lazyProduct(inputs) + local_.free_start.lazyProduct(initial);
    slopes_.topRows(free_) = local_.free_start.transpose();
    for (Index k = 0; k < parameters_; ++k) {
      slopes_.row(free_ + k) = local_.start_slopes.middleRows(k * states(), states()).lazyProduct(inputs);
    }
  }

  // Writes each output's derivatives and error to `result(output)`.
  template <class Result>
  void step(Index row, const Result& result) {
    read(row);
    if (filter_ && needs_filter(*filter_)) {
      filter_step(*filter_, result);
      if (row < problem_.first_row_) {
        log_scale_.entries().setZero();
      }
    } else {
      steady_step(result);
    }
    if (row % kRowsPerCheck == 0) {
      signals_ = signals_.unaryExpr(&flushed);
      slopes_ = slopes_.unaryExpr(&flushed);
    }
  }

  void report_log_scale(RowSink& sink) const {
    sink.add_log_scale(log_scale_[0][0], log_scale_.entries().segment(1, parameters_));
  }

  [[nodiscard]] bool remembers_start() const {
    return free_ > 0 &&
           slopes_.topRows(free_).cwiseAbs().maxCoeff() > 1e-13 * local_.free_start.cwiseAbs().maxCoeff();
  }
  [[nodiscard]] bool finite() const { return signals_.allFinite(); }

 private:
  [[nodiscard]] Index states() const { return States > 0 ? States : n_; }
  [[nodiscard]] Index outputs() const { return States > 0 ? 1 : ny_; }

  void read(Index row) {
    const Record& record = problem_.record_;
    for (Index k = 0; k < record.inputs(); ++k) {
      signals_[states() + k] = record.u(std::max(row - local_.delays[k], first_), k);
    }
    for (Index i = 0; i < outputs(); ++i) {
      y_[i] = record.y(row, i);
    }
  }

  // Without a gain the state stays known, and a row with no output at all has nothing to filter.
  [[nodiscard]] bool needs_filter(const GapFilter& filter) const {
    return !filter.state_is_known() || (y_.hasNaN() && (has_gain_ || !y_.array().isNaN().all()));
  }

  // A row of [A B drift; C D offset] times [x; u; 1].
  [[nodiscard]] double prediction(Index r) const {
    double sum = 0.0;
    for (Index k = signals_.size() - outputs() - 1; k >= 0; --k) {
      sum += local_.system(r, k) * signals_[k];
    }
    return sum;
  }

  // The derivatives of the next state, with the errors held still, and of the predictions.
  void predict_slopes() {
    if (States == 0 && few_direct_) {
      next_slopes_.setZero();
      for (const auto& [row, column, value] : *few_direct_) {
        next_slopes_(row) += value * signals_[column];
      }
    } else {
      combine<false>(direct_.data(), direct_.rows(), signals_.data(), 1, signals_.size(),
                     next_slopes_.data());
    }
    if (States == 0 && few_transitions_) {
      for (const auto& [row, column, value] : *few_transitions_) {
        combine<true>(slopes_.data() + column * width_, width_, &value, 1, 1,
                      next_slopes_.data() + row * width_);
      }
      return;
    }
    for (Index r = 0; r < states() + outputs(); ++r) {
      combine<true>(slopes_.data(), width_, local_.system.data() + r, local_.system.rows(), states(),
                    next_slopes_.data() + r * width_);
    }
  }

  // With a known state, K is the Kalman gain.
  template <class Result>
  void steady_step(const Result& result) {
    const bool measured = !std::isnan(y_[0]);
    double* errors = signals_.data() + signals_.size() - outputs();
    for (Index i = 0; i < outputs(); ++i) {
      errors[i] = measured ? y_[i] - prediction(states() + i) : 0.0;
    }
    predict_slopes();
    const Index columns = free_ + parameters_;
    for (Index i = 0; i < outputs(); ++i) {
      const double* weights = &problem_.whitening_(i, 0);
      const Index count = measured ? i + 1 : 0;
      combine<false>(next_slopes_.data() + states() * width_, width_, weights, outputs(), count,
                     whitened_.data());
      double* out = result(i).data();
      out[columns] = 0.0;
      for (Index j = 0; j < count; ++j) {
        out[columns] += weights[j * outputs()] * errors[j];
      }
      for (Index k = 0; k < columns; ++k) {
        out[k] = -whitened_[k];
      }
    }
    advance();
  }

  template <class Result>
  void filter_step(GapFilter& filter, const Result& result) {
    // The filter has the derivatives by the parameters first.
    const auto copy_slopes = [&](const double* dual, double* out) {
      std::copy_n(dual + 1 + parameters_, free_, out);
      std::copy_n(dual + 1, parameters_, out + free_);
    };
    signals_.tail(outputs()).setZero();
    predict_slopes();
    for (Index r = 0; r < states() + outputs(); ++r) {
      double* mean = filter.mean(r);
      const double* slopes = next_slopes_.data() + r * width_;
      mean[0] = prediction(r);
      std::copy_n(slopes + free_, parameters_, mean + 1);
      std::copy_n(slopes, free_, mean + 1 + parameters_);
    }
    filter.observe(y_, log_scale_[0]);
    for (Index r = 0; r < states(); ++r) {
      signals_[r] = filter.mean(r)[0];
      copy_slopes(filter.mean(r), slopes_.data() + r * width_);
    }
    for (Index i = 0; i < outputs(); ++i) {
      double* out = result(i).data();
      copy_slopes(filter.error(i), out);
      out[free_ + parameters_] = filter.error(i)[0];
    }
  }

  void advance() {
    for (Index r = 0; r < states(); ++r) {
      for (Index t = 0; t < width_; t += kLanes) {
        Packet slope = packet_at(&next_slopes_(t, r));
        for (Index i = 0; i < outputs(); ++i) {
          slope -=
              local_.system(r, signals_.size() - outputs() + i) * packet_at(&next_slopes_(t, states() + i));
        }
        packet_at(&slopes_(t, r)) = slope;
      }
      double sum = 0.0;
      for (Index k = signals_.size() - 1; k >= 0; --k) {
        sum += local_.system(r, k) * signals_[k];
      }
      next_[r] = sum;
    }
    for (Index r = 0; r < states(); ++r) {
      signals_[r] = next_[r];
    }
  }

  const StateSpaceProblem& problem_;
  const LocalSystem& local_;
  Index n_;
  Index ny_;
  Index free_;
  Index parameters_;
  Index width_;
  Index first_ = 0;
  Vector signals_;  // [x; u; 1; e]
  Vector y_;
  Vector next_;
  Vector whitened_;
  Matrix slopes_;       // A column per state.
  Matrix next_slopes_;  // The same, and then a column per prediction.
  Matrix direct_;       // What the signals add to next_slopes_ through the matrices' own slopes.
  // In a sum of paths, each state and each parameter belongs to one of them.
  std::optional<std::vector<MatrixEntry>> few_direct_;
  std::optional<std::vector<MatrixEntry>> few_transitions_;
  std::optional<GapFilter> filter_;
  bool has_gain_ = false;
  Duals log_scale_;
};

class StateSpaceProblem::AtPoint final : public Evaluation {
 public:
  AtPoint(const StateSpaceProblem& problem, LocalSystem local) : problem_(problem), local_(std::move(local)) {
    const Index n = local_.start.rows();
    const Index nu = problem.record_.inputs();
    const Index rows = n + problem.outputs();
    const Index p = problem.parameters();
    require(local_.system.rows() == rows && local_.system.cols() == rows + nu + 1 &&
                local_.system_slopes.rows() == p * rows && local_.system_slopes.cols() == rows + nu + 1 &&
                local_.delays.size() == nu && (local_.delays.array() >= 0).all() &&
                local_.start.cols() == nu + 1 && local_.start_slopes.rows() == p * n &&
                local_.start_slopes.cols() == nu + 1 && local_.free_start.rows() == n,
            "the system does not match the problem");
  }

  [[nodiscard]] Index partitions() const override { return length(problem_.parts_); }

  void run(Index partition, RowSink& sink) const override {
    static constexpr std::array kByStates = {&AtPoint::run_with<0>, &AtPoint::run_with<1>,
                                             &AtPoint::run_with<2>, &AtPoint::run_with<3>};
    const Index n = local_.start.rows();
    (this->*kByStates[problem_.outputs() == 1 && n < length(kByStates) ? n : 0])(partition, sink);
  }

 private:
  template <Index States>
  void run_with(Index partition, RowSink& sink) const {
    const Index free = local_.free_start.cols();
    Predictor<States> without_slopes(problem_, local_, 0);
    Predictor<States> predictor(problem_, local_, problem_.parameters());
    const Index work_per_row = (free + problem_.parameters() + 4) * local_.system.size();
    RowBuffer buffer(sink, free + problem_.parameters() + 1, problem_.outputs());
    for (const Span& window : problem_.parts_[partition]) {
      const auto [initial, ridge, forgotten] = best_start(without_slopes, window);
      predictor.start(window, initial);
      buffer.begin_at(window.begin);
      // Once the start is forgotten, its columns only cost time.
      for (const auto& [rows, nuisance] :
           {std::pair(Span{window.begin, forgotten}, free), {{forgotten, window.end}, 0}}) {
        buffer.skip_columns(free - nuisance);
        sink.begin(nuisance, ridge);
        for (Index row = rows.begin; row < rows.end; ++row) {
          predictor.step(row, [&](Index output) { return buffer.of(output); });
          for (Index i = 0; row < problem_.first_row_ && i < problem_.outputs(); ++i) {
            buffer.of(i) *= 0.0;  // An overflow in the warm-up still shows.
          }
          if (row % kRowsPerCheck == 0) {
            note_work(kRowsPerCheck * work_per_row);
            if (!predictor.finite()) {
              buffer.fail();
              break;
            }
          }
          buffer.next();
        }
        buffer.hand_over();
        sink.end();
      }
      predictor.report_log_scale(sink);
    }
  }

  struct Start {
    Vector initial;
    double ridge;
    Index forgotten;  // The row from which on it has no effect.
  };

  // The errors are linear in the start, so one regression finds the best.
  template <Index States>
  Start best_start(Predictor<States>& without_slopes, Span window) const {
    constexpr Index kRows = 64;
    const Index free = local_.free_start.cols();
    const Index ny = problem_.outputs();
    TriangularFactor factor(free + 1);
    Matrix columns(free + 1, kRows * ny);
    without_slopes.start(window, Vector::Zero(free));
    Index row = window.begin;
    while (row < window.end && without_slopes.remembers_start() && without_slopes.finite()) {
      const Index count = std::min(kRows, window.end - row);
      for (Index t = 0; t < count; ++t) {
        without_slopes.step(row++, [&](Index output) { return columns.col(t * ny + output); });
      }
      Matrix rows = columns.leftCols(count * ny).transpose();
      factor.fold(rows);
    }
    const double ridge = 1e-10 * factor.matrix().leftCols(free).norm() + 1e-100;
    factor.penalize(Vector::Constant(free, ridge));
    return {-factor.solve(free), ridge, row};
  }

  const StateSpaceProblem& problem_;
  LocalSystem local_;
};

StateSpaceProblem::StateSpaceProblem(const Record& record, const Spans& windows, Index lead, Family family,
                                     const Matrix& noise_root, Index first_row)
    : WindowedProblem(record, windows, family.parameters),
      lead_(lead),
      system_at_(std::move(family.at)),
      nearest_stable_(std::move(family.nearest_stable)),
      first_row_(first_row),
      has_gaps_(errors() < total_rows(windows) * outputs()),
      noise_root_(noise_root) {
  require(lead >= 0, "the lead cannot be negative");
  require_within(windows, lead, record.rows());
  require_noise_root(noise_root, outputs());
  whitening_ = noise_root.triangularView<Eigen::Lower>().solve(Matrix::Identity(outputs(), outputs()));
}

std::unique_ptr<Evaluation> StateSpaceProblem::at(const Vector& x) const {
  return std::make_unique<AtPoint>(*this, system_at_(x));
}

Matrix StateSpaceProblem::project(Vector& x) const {
  const Matrix rows = nearest_stable_(x);
  require(rows.rows() > 0 && rows.cols() == x.size(), "the nearest point does not match the problem");
  x = rows.row(0);
  return rows.bottomRows(rows.rows() - 1);
}

}  // namespace lagfit
