#pragma once

#include "core/record.hpp"

namespace lagfit {

// A copy of the most informative part of a record, small enough to fit many times over.
struct Excerpt {
  Matrix measured;  // Outputs, then inputs.
  Matrix filled;    // The same, with straight lines across missing outputs.
  Spans segments;
  bool whole = true;  // Nothing was left out.
};

// Takes about `budget` rows, from segments longer than `lead`, where the inputs move most.
Excerpt take_excerpt(const Record& record, const Spans& segments, Index lead, Index budget);

}  // namespace lagfit
