cmake_minimum_required(VERSION 3.20)
project(lagfit LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)
find_package(Threads REQUIRED)

# Wider instruction sets need GCC's or Clang's level names, and a build for x86-64 alone.
set(x86_levels OFF)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8
   AND NOT MSVC AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm64")
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-march=x86-64-v4 compiler_knows_levels)
  set(x86_levels ${compiler_knows_levels})
endif()
if(x86_levels)
  set(every_level baseline x86-64-v3 x86-64-v4)
else()
  set(every_level baseline)
endif()
set(LAGFIT_LEVELS "${every_level}" CACHE STRING "The instruction sets to build an engine for")
option(LAGFIT_UNITY "Compile many sources at once, so that Eigen is compiled only a few times" ON)
option(LAGFIT_WERROR "Treat compiler warnings as errors" OFF)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS cpp/engine/*.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
list(FILTER binding_sources EXCLUDE REGEX "/cpu\\.cpp$")
set_source_files_properties(${engine_sources} PROPERTIES UNITY_GROUP engine)
set_source_files_properties(${binding_sources} PROPERTIES UNITY_GROUP bindings)

function(add_extension name)
  pybind11_add_module(${name} NO_EXTRAS ${ARGN})
  install(TARGETS ${name} DESTINATION lagfit/_engine)
endfunction()

# One module per level. In a shared one, the linker would keep a single copy of each template, and
# older processors would meet instructions that they lack.
foreach(level IN LISTS LAGFIT_LEVELS)
  string(MAKE_C_IDENTIFIER "_${level}" module)
  add_extension(${module} ${engine_sources} ${binding_sources})
  set_target_properties(${module} PROPERTIES UNITY_BUILD ${LAGFIT_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${module} PRIVATE cpp/engine)
  target_include_directories(${module} SYSTEM PRIVATE cpp/third_party/eigen)
  target_link_libraries(${module} PRIVATE Threads::Threads)
  target_compile_definitions(${module} PRIVATE
    LAGFIT_MODULE=${module} LAGFIT_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
  if(MSVC)
    target_compile_options(${module} PRIVATE /bigobj)
  else()
    target_compile_options(${module} PRIVATE -Wall -Wextra -ffp-contract=fast -fno-math-errno
      $<$<BOOL:${LAGFIT_WERROR}>:-Werror>)
  endif()
  if(NOT level STREQUAL baseline)
    target_compile_options(${module} PRIVATE -march=${level})
  endif()
endforeach()

add_extension(_cpu cpp/bindings/cpu.cpp)
if(x86_levels)
  target_compile_definitions(_cpu PRIVATE LAGFIT_X86_LEVELS)
endif()
