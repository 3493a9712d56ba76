find_package(nlohmann_json REQUIRED)

add_executable(kfactor_fuzz)
kfactor_target(kfactor_fuzz)
kfactor_sources(kfactor_fuzz .)
target_include_directories(kfactor_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_options(kfactor_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(kfactor_fuzz PRIVATE kfactor::io nlohmann_json::nlohmann_json)

if(NOT KFACTOR_TESTS)
  return()
endif()

# The cheapest coverage that guides libFuzzer, so that the tests' build of the library serves it too.
foreach(library IN ITEMS kfactor kfactor_io)
  target_compile_options(${library} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

# Each run starts from the seeds alone, so that an earlier run does not steer it.
set(corpora ${CMAKE_CURRENT_BINARY_DIR}/corpora)
add_test(NAME Fuzz.reset COMMAND ${CMAKE_COMMAND} -E rm -rf ${corpora})
set_tests_properties(Fuzz.reset PROPERTIES FIXTURES_SETUP corpora)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS targets.txt)
file(STRINGS targets.txt targets REGEX "^[a-z]")
list(TRANSFORM targets REPLACE " .*" "")
foreach(target IN LISTS targets)
  add_test(NAME Fuzz.${target}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:kfactor_fuzz> ${target}
                   ${corpora}/${target} -seed=1 -runs=2000 -max_total_time=3 -reload=0)
  set_tests_properties(Fuzz.${target} PROPERTIES FIXTURES_REQUIRED corpora)
endforeach()
