#include <tuple>

#include "arrays.hpp"
#include "estimate/polynomial_problem.hpp"
#include "estimate/regression.hpp"
#include "estimate/start/start.hpp"
#include "estimate/windowed_problem.hpp"
#include "optimize/diagnostics.hpp"
#include "optimize/gauss_newton.hpp"
#include "optimize/shares.hpp"
#include "optimize/weighted_problem.hpp"

namespace lagfit::bindings {
namespace {

LaggedRegressors regressors_of(const HeldRecord& held, const IndexMatrix& table) {
  require(table.cols() == 2, "regressors need two columns: channel and lag");
  std::vector<LaggedColumn> columns(table.rows());
  for (Index c = 0; c < table.rows(); ++c) {
    columns[c] = {table(c, 0), table(c, 1)};
  }
  return {held.record, std::move(columns)};
}

void bind_regression(py::module_& module) {
  module.def("merge_factors", &merge_factors, Released());
  module.def(
      "factor_lagged",
      [](const HeldRecord& held, const IndexMatrix& columns, const IndexMatrix& rows, double condition_limit,
         Index threads) {
        return Matrix(
            factor_regressors(regressors_of(held, columns), spans_of(rows), condition_limit, threads)
                .matrix());
      },
      Released());
  module.def(
      "lagged_errors",
      [](const HeldRecord& held, const IndexMatrix& columns, const IndexMatrix& rows,
         const Matrix& coefficients, const Matrix& whitening) {
        return regression_errors(regressors_of(held, columns), spans_of(rows), coefficients, whitening);
      },
      Released());
  module.def(
      "lagged_products",
      [](const HeldRecord& held, const IndexMatrix& columns, const IndexMatrix& rows, Index threads) {
        return regressor_products(regressors_of(held, columns), spans_of(rows), threads);
      },
      Released());
}

void bind_search(py::module_& module) {
  py::class_<Problem>(module, "Problem", py::module_local())
      .def("errors", &collect_errors, Released())
      .def("error_products", &error_products, Released())
      .def("error_sizes", &error_sizes, Released())
      .def(
          "reduce",
          [](const Problem& problem, const Vector& x) {
            require(x.size() == problem.parameters(), "the point needs one value per parameter");
            Reduction reduction = Linearizer(problem, 1).reduce(x);
            return std::pair(std::move(reduction.rows), std::move(reduction.log_scale));
          },
          Released())
      .def("jacobian", &collect_jacobian, Released())
      .def("error_changes", &error_changes, Released())
      .def("gradient_covariance", &gradient_covariance, Released())
      .def(
          "minimize",
          [](const Problem& problem, Vector start, Index max_iterations, double tolerance, double exact,
             Index threads, Matrix penalty, Matrix box) {
            SearchOptions options{max_iterations, tolerance,          exact,
                                  threads,        std::move(penalty), std::move(box)};
            const py::object listener = iteration_listener();
            if (!listener.is_none()) {
              options.listener = [&](Index iteration, double mean_square) {
                with_gil([&] { call_python(listener, py::make_tuple(iteration, mean_square)); });
              };
            }
            const WithoutGil released;
            return minimize(problem, std::move(start), options);
          },
          py::arg(), py::arg(), py::arg(), py::arg(), py::arg(), py::arg("penalty") = Matrix(),
          py::arg("box") = Matrix(0, 2));

  py::class_<WindowedProblem, Problem>(module, "WindowedProblem", py::module_local())
      .def_property_readonly("errors_per_output", &WindowedProblem::errors_per_output);

  py::class_<SearchSummary>(module, "SearchSummary", py::module_local())
      .def_readonly("x", &SearchSummary::x)
      .def_readonly("first_cost", &SearchSummary::first_cost)
      .def_readonly("iterations", &SearchSummary::iterations)
      .def_property_readonly("stop", [](const SearchSummary& end) { return static_cast<int>(end.stop); })
      .def_property_readonly("cost", [](const SearchSummary& end) { return end.last.cost; })
      .def_property_readonly("log_scale", [](const SearchSummary& end) { return end.last.log_scale; })
      .def_property_readonly("factor",
                             [](const SearchSummary& end) { return Matrix(end.last.factor.matrix()); });
}

void bind_weighting(py::module_& module) {
  py::class_<WeightedProblem, Problem>(module, "WeightedProblem", py::module_local())
      .def(py::init([](const Problem& whole, int kind, const Vector& widths, const Vector& slopes,
                       std::vector<std::pair<Vector, Vector>> filters, double log_scale_weight, int reading) {
             require(widths.size() == slopes.size() && kind >= 0 && kind <= 2 && reading >= 0 && reading <= 2,
                     "the loss is not known");
             Weighting weighting{{}, std::move(filters), log_scale_weight, static_cast<Reading>(reading)};
             for (Index i = 0; i < widths.size(); ++i) {
               weighting.losses.push_back({static_cast<LossKind>(kind), widths[i], slopes[i]});
             }
             return std::make_unique<WeightedProblem>(whole, std::move(weighting));
           }),
           py::keep_alive<1, 2>());
}

void bind_shares(py::module_& module) {
  py::class_<LaterErrors, Problem>(module, "LaterErrors", py::module_local())
      .def(py::init<const Problem&, Index>(), py::keep_alive<1, 2>());

  py::class_<GatheredProblem, Problem>(module, "GatheredProblem", py::module_local())
      .def(py::init([](const Problem& like, Index errors, py::handle function) {
             const auto gather = calling<std::pair<Matrix, Vector>, Vector>(function);
             return std::make_unique<GatheredProblem>(like, errors, [gather](const Vector& x) {
               auto [rows, log_scale] = gather(x);
               return Reduction{std::move(rows), std::move(log_scale)};
             });
           }),
           py::keep_alive<1, 2>(), py::keep_alive<1, 4>());

  module.def("memory_rows", [](const Orders& orders, const Vector& x, Index most) {
    return memory_rows(orders, unpack(orders, x), PolynomialProblem::kForgotten, most);
  });
}

void bind_polynomial_problem(py::module_& module) {
  py::class_<PolynomialProblem, Problem>(module, "PolynomialProblem", py::module_local())
      .def(py::init([](const HeldRecord& held, const IndexMatrix& segments, const Orders& orders,
                       const Matrix& noise_root, Index first_row) {
             const WithoutGil released;
             return std::make_unique<PolynomialProblem>(held.record, spans_of(segments), orders, noise_root,
                                                        PolynomialProblem::kForgotten, first_row);
           }),
           py::arg(), py::arg(), py::arg(), py::arg(), py::arg("first_row") = 0, py::keep_alive<1, 2>())
      .def_property_readonly("errors_per_output", &PolynomialProblem::errors_per_output)
      .def_property_readonly("initial_values", &PolynomialProblem::initial_values);

  module.def(
      "find_start",
      [](const HeldRecord& held, const IndexMatrix& segments, const Orders& orders, Index budget,
         Index attempts) {
        Start start = find_start(held.record, spans_of(segments), orders, budget, attempts);
        return std::tuple(std::move(start.parameters), start.saw_everything, start.too_slow);
      },
      Released());
}

}  // namespace

void bind_estimation(py::module_& module) {
  bind_regression(module);
  bind_search(module);
  bind_weighting(module);
  bind_shares(module);
  bind_polynomial_problem(module);
}

}  // namespace lagfit::bindings
