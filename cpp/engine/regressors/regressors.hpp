#pragma once

#include <functional>

#include "core/record.hpp"

namespace lagfit {

using BlockVisitor = std::function<void(Eigen::Ref<Matrix>)>;

// A regression matrix with one row per row of a record. It exists only in blocks.
class Regressors {
 public:
  virtual ~Regressors() = default;

  [[nodiscard]] virtual Index columns() const = 0;

  // Throws unless every lag of these rows is in the record.
  virtual void require_rows(const Spans& rows) const = 0;

  // Hands over the rows in blocks, which the visitor may overwrite. Short spans share a block.
  virtual void for_each_block(const Spans& rows, const BlockVisitor& visit) const = 0;

  // X'X over the rows.
  [[nodiscard]] virtual Matrix products(const Spans& rows) const;

 protected:
  // for_each_block, given a function that writes a span's rows to the place where they belong.
  void pack_blocks(const Spans& rows, const std::function<void(Span, Eigen::Ref<Matrix>)>& load,
                   const BlockVisitor& visit) const;
};

}  // namespace lagfit
