#include "simulate/polynomial.hpp"

#include <algorithm>

namespace lagfit {

void Orders::check() const {
  const Index ny = outputs();
  const auto per_input = [&](const IndexMatrix& n) { return n.rows() == ny && n.cols() == inputs(); };
  require(ny >= 1 && na.cols() == ny && per_input(nb) && per_input(nk) && per_input(nf) && nc.size() == ny &&
              nd.size() == ny,
          "the orders disagree on the number of outputs or inputs");
  static constexpr Index kLargest = 10'000'000;  // Far from overflow in any sum of orders.
  const auto sane = [](const auto& n) { return (n.array() >= 0 && n.array() <= kLargest).all(); };
  require(sane(na) && sane(nb) && sane(nk) && sane(nf) && sane(nc) && sane(nd),
          "an order is negative or too large");
  require((nb.array() > 0 || nf.array() == 0).all(), "an input with nb = 0 must have nf = 0");
}

Index Orders::parameters() const {
  return na.sum() + nb.sum() + nf.sum() + nc.sum() + nd.sum() + (offset ? outputs() : 0);
}

Index Orders::input_lag() const {
  return inputs() == 0 ? 0 : (nb.array() > 0).select(nb.array() + nk.array() - 1, 0).maxCoeff();
}

std::vector<Equation> unpack(const Orders& orders, const Vector& parameters) {
  require(parameters.size() == orders.parameters(), "the parameters do not match the orders");
  Index next = 0;
  const auto take = [&](Index count) {
    next += count;
    return Coefficients{parameters.segment(next - count, count), next - count};
  };
  std::vector<Equation> equations(orders.outputs());
  for (Index i = 0; i < orders.outputs(); ++i) {
    Equation& equation = equations[i];
    for (Index j = 0; j < orders.outputs(); ++j) {
      equation.a.push_back(take(orders.na(i, j)));
    }
    for (Index k = 0; k < orders.inputs(); ++k) {
      if (orders.nb(i, k) > 0) {
        equation.branches.push_back({k, orders.nk(i, k), take(orders.nb(i, k)), {}});
      }
    }
    equation.c = take(orders.nc[i]);
    equation.d = take(orders.nd[i]);
    for (Branch& branch : equation.branches) {
      branch.f = take(orders.nf(i, branch.input));
    }
    equation.offset = take(orders.offset ? 1 : 0);

    const Vector& d = equation.d.values;
    equation.whole_d = d;
    if (orders.integrate_noise) {
      equation.whole_d = Vector::Zero(d.size() + 1);
      equation.whole_d.head(d.size()) = d;
      equation.whole_d.tail(d.size()) -= d;
      equation.whole_d[0] -= 1.0;
    }
  }
  return equations;
}

Vector pack(const Orders& orders, const std::vector<Equation>& equations) {
  Vector parameters(orders.parameters());
  const auto put = [&](const Coefficients& from) {
    parameters.segment(from.index, from.size()) = from.values;
  };
  for (const Equation& equation : equations) {
    std::ranges::for_each(equation.a, put);
    for (const Branch& branch : equation.branches) {
      put(branch.b);
      put(branch.f);
    }
    put(equation.c);
    put(equation.d);
    put(equation.offset);
  }
  return parameters;
}

}  // namespace lagfit
