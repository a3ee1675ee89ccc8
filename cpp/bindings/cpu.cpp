// Compiled for the baseline, so that it runs anywhere. One constant is not worth pybind11's compile time.
#include <Python.h>

namespace {

// The highest x86-64 level that both the processor and the operating system support.
int x86_64_level() {
#ifdef LAGFIT_X86_LEVELS
  const bool v3 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                  __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool v4 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512vl");
  if (v3) {
    return v4 ? 4 : 3;
  }
#endif
  return 1;
}

}  // namespace

PyMODINIT_FUNC PyInit__cpu() {  // NOLINT(bugprone-reserved-identifier): Python fixes the name.
  static PyModuleDef definition{
      PyModuleDef_HEAD_INIT, "_cpu", nullptr, 0, nullptr, nullptr, nullptr, nullptr, nullptr};
  PyObject* module = PyModule_Create(&definition);
  if (module != nullptr && PyModule_AddIntConstant(module, "x86_64_level", x86_64_level()) < 0) {
    Py_CLEAR(module);
  }
  return module;
}
