add_library(kfactor STATIC)
add_library(kfactor::kfactor ALIAS kfactor)
kfactor_target(kfactor)
kfactor_sources(kfactor jobs formats report pool systems model dispatch)
if(CMAKE_BUILD_TYPE STREQUAL Release)
  # Here the optimiser takes most of the time, so smaller units make an edit cheaper. Each further
  # unit adds some seconds to the first build.
  kfactor_sources(kfactor formats/tables pool/fit)
  kfactor_unit(kfactor formats/crosstables formats/cards formats/trf formats/files)
  target_precompile_headers(kfactor PRIVATE <algorithm> <array> <cmath> <expected> <functional> <map>
    <memory> <optional> <ranges> <set> <span> <string> <variant> <vector> <fmt/format.h>)
endif()

target_include_directories(kfactor
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
include(${PROJECT_SOURCE_DIR}/cmake/UnicodeTables.cmake)

# The parts of Eigen under other licences than its own stay out, and so do its threads.
target_compile_definitions(kfactor PRIVATE EIGEN_MPL2_ONLY EIGEN_DONT_PARALLELIZE)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  return() # the toolchain file supplies the headers
endif()
set_target_properties(kfactor PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(kfactor PRIVATE -fno-semantic-interposition)

# These are absent from the public headers, so an installed kfactor needs none that is header-only.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(FastFloat REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
target_link_libraries(kfactor PRIVATE ${kfactor_fmt}
  "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>"
  "$<BUILD_INTERFACE:FastFloat::fast_float;tsl::robin_map;Eigen3::Eigen>")

# Eigen chooses its instructions as it is compiled. Under another name, and optimised so that no
# function of the standard library is left in it, this copy shares no code with the rest.
if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_library(kfactor_avx2 OBJECT pool/fit/inversion.cpp)
  kfactor_target(kfactor_avx2)
  set_target_properties(kfactor_avx2 PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(kfactor_avx2 PRIVATE .)
  target_link_libraries(kfactor_avx2 PRIVATE Eigen3::Eigen)
  target_compile_options(kfactor_avx2 PRIVATE -O2 -mavx2 -mfma)
  target_compile_definitions(kfactor_avx2 PRIVATE EIGEN_MPL2_ONLY EIGEN_DONT_PARALLELIZE
                             Eigen=EigenAvx2 invert_anywhere=invert_with_avx2)
  target_sources(kfactor PRIVATE $<TARGET_OBJECTS:kfactor_avx2>)
  target_compile_definitions(kfactor PRIVATE KFACTOR_HAS_AVX2_INVERSION)
endif()
