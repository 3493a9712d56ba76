# A program that uses kfactor as others would: from a git address if one is given, and otherwise
# from an installation.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(kfactor GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(kfactor)
else()
  find_package(kfactor 1.0 REQUIRED)
endif()

add_executable(consumer first_event.cpp)
target_link_libraries(consumer PRIVATE kfactor::kfactor)

if(EXISTS ${PROJECT_SOURCE_DIR}/rate_file.cpp)
  find_package(kfactor 1.1 REQUIRED COMPONENTS io)
  add_executable(rate_file rate_file.cpp)
  target_link_libraries(rate_file PRIVATE kfactor::io)
endif()
