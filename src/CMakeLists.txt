add_library(kfactor STATIC)
add_library(kfactor::kfactor ALIAS kfactor)
kfactor_target(kfactor)
kfactor_sources(kfactor jobs formats report pool systems model dispatch)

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

# Header-only, and absent from the public headers: an installed kfactor needs none of them.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(FastFloat REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
target_link_libraries(kfactor PRIVATE
  "$<BUILD_INTERFACE:${kfactor_fmt};nlohmann_json::nlohmann_json>"
  "$<BUILD_INTERFACE:FastFloat::fast_float;tsl::robin_map;Eigen3::Eigen>")
