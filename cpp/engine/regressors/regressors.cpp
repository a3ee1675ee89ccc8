#include "regressors/regressors.hpp"

#include <algorithm>

#include "core/watch.hpp"
#include "linalg/products.hpp"

namespace lagfit {

Matrix Regressors::products(const Spans& rows) const {
  Matrix upper = Matrix::Zero(columns(), columns());
  for_each_block(rows, [&](const Eigen::Ref<Matrix>& block) { add_upper_products(block, upper); });
  return upper.selfadjointView<Eigen::Upper>();
}

void Regressors::pack_blocks(const Spans& rows, const std::function<void(Span, Eigen::Ref<Matrix>)>& load,
                             const BlockVisitor& visit) const {
  Matrix block(kBlockRows + 8, columns());  // Columns a power of two apart would crowd into few cache sets.
  Index filled = 0;
  for (Span rest : rows) {
    while (rest.size() > 0) {
      const Index taken = std::min(rest.size(), kBlockRows - filled);
      load({rest.begin, rest.begin + taken}, block.middleRows(filled, taken));
      rest.begin += taken;
      filled += taken;
      note_work(10 * taken * columns());
      if (filled == kBlockRows) {
        visit(block.topRows(filled));
        filled = 0;
      }
    }
  }
  if (filled > 0) {
    visit(block.topRows(filled));
  }
}

}  // namespace lagfit
