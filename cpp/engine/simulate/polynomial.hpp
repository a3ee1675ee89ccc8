#pragma once

#include "core/types.hpp"

namespace lagfit {

// The structure of A y = sum B/F u + offset + C/D e. Each output has one equation.
struct Orders {
  IndexMatrix na;  // outputs x outputs
  IndexMatrix nb;  // outputs x inputs, as are nk and nf
  IndexMatrix nk;
  IndexMatrix nf;
  IndexVector nc;  // one per output, as is nd
  IndexVector nd;
  bool offset = false;
  bool integrate_noise = false;  // D has the further factor 1 - q^-1.

  void check() const;
  [[nodiscard]] Index outputs() const { return na.rows(); }
  [[nodiscard]] Index inputs() const { return nb.cols(); }
  [[nodiscard]] Index parameters() const;
  [[nodiscard]] Index input_lag() const;
  [[nodiscard]] Index noise_lag() const { return nd.maxCoeff() + (integrate_noise ? 1 : 0); }
};

// Free coefficients, without the leading 1 of a monic polynomial, and the first one's place among
// the parameters.
struct Coefficients {
  Vector values;
  Index index = 0;
  [[nodiscard]] Index size() const { return values.size(); }
};

// The path q^-delay B/F from one input.
struct Branch {
  Index input = 0;
  Index delay = 0;
  Coefficients b;
  Coefficients f;
};

struct Equation {
  std::vector<Coefficients> a;   // One per output.
  std::vector<Branch> branches;  // Inputs with nb = 0 have none.
  Coefficients c;
  Coefficients d;
  Coefficients offset;  // One value or none.
  Vector whole_d;       // The tail of D, with the integrator if there is one.

  [[nodiscard]] double constant() const { return offset.values.sum(); }
};

// The parameters stand equation by equation, each in the order A, B, C, D, F, offset.
std::vector<Equation> unpack(const Orders& orders, const Vector& parameters);
Vector pack(const Orders& orders, const std::vector<Equation>& equations);

}  // namespace lagfit
