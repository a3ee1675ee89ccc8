#pragma once

#include "simulate/narx_runner.hpp"

namespace lagfit {

// Goes on from where a runner stands, without measurements, and several times faster than its own
// steps. What does not depend on the outputs is worked out for a block of rows at once.
void coast_in_blocks(const NarxDynamics& dynamics, const NarxRunner& runner, const Record& record, Span rows,
                     Eigen::Ref<RowMatrix> y);

}  // namespace lagfit
