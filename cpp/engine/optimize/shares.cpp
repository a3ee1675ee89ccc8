#include "optimize/shares.hpp"

#include <algorithm>

namespace lagfit {
namespace {

class LaterRowSink final : public RowSink {
 public:
  LaterRowSink(RowSink& next, Index first_row) : next_(next), first_row_(first_row) {}

  void begin(Index nuisance, double ridge) override { next_.begin(nuisance, ridge); }
  void end() override { next_.end(); }
  void part() override { next_.part(); }

  // Times zero, so that an overflow in the warm-up still shows.
  void add(Span samples, Eigen::Ref<Matrix> block) override {
    const Index early = std::clamp<Index>(first_row_ - samples.begin, 0, samples.size());
    for (Index first = 0; early > 0 && first < block.rows(); first += samples.size()) {
      block.middleRows(first, early) *= 0.0;
    }
    next_.add(samples, block);
  }

 private:
  RowSink& next_;
  Index first_row_;
};

// The rows of a factor stand for all those that it was made of.
class GatheredEvaluation final : public Evaluation {
 public:
  explicit GatheredEvaluation(Reduction reduction) : reduction_(std::move(reduction)) {}

  [[nodiscard]] Index partitions() const override { return 1; }
  void run(Index /*partition*/, RowSink& sink) const override {
    Matrix rows = reduction_.rows;
    const Index parameters = rows.cols() - 1;
    sink.begin(0, 0.0);
    sink.add({}, rows);
    sink.add_log_scale(reduction_.log_scale[parameters], reduction_.log_scale.head(parameters));
    sink.end();
  }

 private:
  Reduction reduction_;
};

}  // namespace

void LaterErrors::run(const Evaluation& whole, Index partition, RowSink& sink) const {
  LaterRowSink later(sink, first_row_);
  whole.run(partition, later);
}

std::unique_ptr<Evaluation> GatheredProblem::at(const Vector& x) const {
  Reduction reduction = gather_(x);
  require(reduction.rows.cols() == x.size() + 1 && reduction.log_scale.size() == x.size() + 1,
          "the shares do not match the parameters");
  return std::make_unique<GatheredEvaluation>(std::move(reduction));
}

}  // namespace lagfit
