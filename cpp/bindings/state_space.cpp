#include "estimate/grey_problem.hpp"
#include "estimate/state_space_problem.hpp"
#include "estimate/step_problem.hpp"
#include "runs.hpp"
#include "simulate/joined_dynamics.hpp"
#include "simulate/state_space_dynamics.hpp"

namespace lagfit::bindings {
namespace {

void bind_linear(py::module_& module) {
  py::class_<StateSpaceDynamics, LinearDynamics>(module, "StateSpaceDynamics", py::module_local())
      .def(py::init([](const Matrix& system, IndexVector delays, Matrix steady, const Vector& state_scale,
                       Matrix noise_root, Vector y_spread, Vector u_spread, Vector usual_u, Vector usual_y) {
        Uncertainty uncertainty{std::move(noise_root), std::move(y_spread), std::move(u_spread),
                                std::move(usual_u), std::move(usual_y)};
        return std::make_unique<StateSpaceDynamics>(system, std::move(delays), std::move(steady), state_scale,
                                                    std::move(uncertainty));
      }));

  // A tuple cannot change, so keeping it alive keeps the parts alive.
  py::class_<JoinedDynamics, LinearDynamics>(module, "JoinedDynamics", py::module_local())
      .def(py::init([](const py::tuple& parts) {
             return std::make_unique<JoinedDynamics>(parts.cast<std::vector<const LinearDynamics*>>());
           }),
           py::keep_alive<1, 2>());

  py::class_<LocalSystem>(module, "LocalSystem", py::module_local())
      .def(py::init<Matrix, Matrix, IndexVector, Matrix, Matrix, Matrix>());

  // The functions are called at each step of a search, on the thread that began it.
  py::class_<StateSpaceProblem, WindowedProblem>(module, "StateSpaceProblem", py::module_local())
      .def(py::init([](const HeldRecord& held, const IndexMatrix& windows, Index lead, py::handle function,
                       py::handle nearest_stable, Index parameters, const Matrix& noise_root,
                       Index first_row) {
             const WithoutGil released;
             return std::make_unique<StateSpaceProblem>(
                 held.record, spans_of(windows), lead,
                 StateSpaceProblem::Family{calling<LocalSystem, Vector>(function),
                                           calling<Matrix, Vector>(nearest_stable), parameters},
                 noise_root, first_row);
           }),
           py::keep_alive<1, 2>(), py::keep_alive<1, 5>(), py::keep_alive<1, 6>());
}

Program program_of(Index arguments, Vector constants, const IndexMatrix& code, std::vector<Index> lists,
                   std::vector<Index> results) {
  require(code.cols() == 4, "an instruction is an operation and three operands");
  Program program{arguments, std::move(constants), {}, std::move(lists), std::move(results)};
  for (Index k = 0; k < code.rows(); ++k) {
    program.instructions.push_back(
        {static_cast<Operation>(code(k, 0)), {code(k, 1), code(k, 2), code(k, 3)}});
  }
  program.check();
  return program;
}

void bind_grey(py::module_& module) {
  py::class_<Program>(module, "Program", py::module_local())
      .def(py::init(&program_of))
      .def("__call__", [](const Program& program, const Vector& arguments) {
        require(arguments.size() == program.arguments, "the program takes another number of arguments");
        Interpreter interpreter(program, 1);
        interpreter.arguments(0, program.arguments) = arguments.transpose();
        interpreter.run();
        Vector results(length(program.results));
        for (Index k = 0; k < results.size(); ++k) {
          results[k] = interpreter.result(k)[0];
        }
        return results;
      });

  py::enum_<Motion>(module, "Motion", py::module_local())
      .value("DISCRETE", Motion::kDiscrete)
      .value("LINEAR", Motion::kLinear)
      .value("NONLINEAR", Motion::kNonlinear);
  py::class_<CompiledModel>(module, "CompiledModel", py::module_local())
      .def(py::init([](Program motion, Program observe, Program measure, Motion kind, bool ramps, double dt,
                       Index inputs, IndexMatrix taps) {
        return CompiledModel{
            std::move(motion), std::move(observe), std::move(measure), kind, ramps, dt, inputs,
            std::move(taps)};
      }));

  py::class_<GreyDynamics> dynamics(module, "GreyDynamics", py::module_local());
  dynamics.def(py::init(
      [](CompiledModel plain, CompiledModel filter, Vector parameters, Vector known, Vector unknown) {
        GreyDynamics made{std::move(plain), std::move(filter), std::move(parameters), std::move(known),
                          std::move(unknown)};
        made.check();
        return made;
      }));
  dynamics.def(
      "states",
      [](const GreyDynamics& own, const HeldRecord& held, const IndexMatrix& segments,
         Eigen::Ref<RowMatrix> states) { estimate_states(own, held.record, spans_of(segments), states); },
      Released());
  bind_runs<GreyRunner>(dynamics);

  py::class_<GreyProblem, WindowedProblem>(module, "GreyProblem", py::module_local())
      .def(py::init([](const HeldRecord& held, const IndexMatrix& windows, CompiledModel model,
                       Vector parameters, IndexVector free_parameters, Vector start, IndexVector free_states,
                       const Vector& noise_sizes) {
             const WithoutGil released;
             return std::make_unique<GreyProblem>(
                 held.record, spans_of(windows), std::move(model),
                 GreyProblem::Unknowns{std::move(parameters), std::move(free_parameters), std::move(start),
                                       std::move(free_states)},
                 noise_sizes);
           }),
           py::keep_alive<1, 2>());

  py::class_<StepProblem, WindowedProblem>(module, "StepProblem", py::module_local())
      .def(py::init([](const HeldRecord& held, const IndexMatrix& windows, Index lead, Program step,
                       IndexMatrix taps, Vector parameters, IndexVector free_parameters, Vector start,
                       IndexVector free_states, IndexVector groups, const IndexMatrix& denominators,
                       bool is_penalised, const Vector& noise_sizes) {
             const WithoutGil released;
             return std::make_unique<StepProblem>(
                 held.record, spans_of(windows), lead, std::move(step), std::move(taps),
                 GreyProblem::Unknowns{std::move(parameters), std::move(free_parameters), std::move(start),
                                       std::move(free_states)},
                 std::move(groups), spans_of(denominators), is_penalised, noise_sizes);
           }),
           py::keep_alive<1, 2>());
}

}  // namespace

void bind_state_space(py::module_& module) {
  bind_linear(module);
  bind_grey(module);
}

}  // namespace lagfit::bindings
