#include <pybind11/pybind11.h>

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

// Compiled for the baseline, so that it runs anywhere.
PYBIND11_MODULE(_cpu, module) { module.def("x86_64_level", &x86_64_level); }
