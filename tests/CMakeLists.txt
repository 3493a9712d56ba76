find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(LibArchive REQUIRED)
include(GoogleTest)

add_executable(kfactor_tests)
kfactor_target(kfactor_tests)
kfactor_unit(kfactor_tests jobs report)
kfactor_unit(kfactor_tests systems formats pool)
kfactor_unit(kfactor_tests cli io compat)
target_include_directories(kfactor_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(kfactor_tests PRIVATE KFACTOR_PROGRAM="$<TARGET_FILE:kfactor_cli>"
                           KFACTOR_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(kfactor_tests PRIVATE kfactor::io GTest::gmock_main rapidcheck ${kfactor_fmt}
                      nlohmann_json::nlohmann_json LibArchive::LibArchive)
add_dependencies(kfactor_tests kfactor_cli)
gtest_discover_tests(kfactor_tests DISCOVERY_TIMEOUT 60)

foreach(way IN ITEMS wheel deb static install headers fetch pip source pythons wine mingw)
  add_test(NAME Package.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/run ${way})
  set_tests_properties(Package.${way} PROPERTIES COST 10 LABELS packaging SKIP_RETURN_CODE 77)
endforeach()
# These compile the whole library or install much, and go first.
set_tests_properties(Package.fetch Package.pip Package.source Package.pythons Package.wine
                     Package.mingw PROPERTIES COST 100 TIMEOUT 1200)

add_test(NAME Python COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/run python)
set_tests_properties(Python PROPERTIES COST 10)
