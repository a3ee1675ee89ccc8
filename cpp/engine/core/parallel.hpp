#pragma once

#include <functional>

#include "core/types.hpp"

namespace lagfit {

// Runs task(0) to task(count - 1) on threads that start here and are joined before the return.
// A pool that outlives the call would hang a process that forks.
void parallel_for(Index count, Index threads, const std::function<void(Index)>& task);

// How many partitions a job gets. The thread count plays no part, so results are the same to
// the bit on any machine. Each partition holds a columns-by-columns result until the merge.
Index partition_count(Index rows, Index columns);

// Deals the rows of the spans, in order, into partitions of nearly equal size.
std::vector<Spans> partition(const Spans& spans, Index count);

}  // namespace lagfit
