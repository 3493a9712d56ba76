cmake_minimum_required(VERSION 3.25)
project(kfactor VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Chess rating calculator that gives the figure the rating body will publish")

option(KFACTOR_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(KFACTOR_WASM "Build the page's module" OFF)
option(KFACTOR_TESTS "Build the tests and the example" OFF)
option(KFACTOR_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(src)
if(KFACTOR_CLI)
  add_subdirectory(apps/cli)
endif()
if(KFACTOR_WASM)
  add_subdirectory(apps/wasm)
endif()
if(KFACTOR_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
