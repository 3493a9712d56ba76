# A program of its own, which sees the public headers only.
add_executable(kfactor_compat)
kfactor_target(kfactor_compat)
kfactor_sources(kfactor_compat library)
target_link_libraries(kfactor_compat PRIVATE kfactor::kfactor GTest::gmock_main)
add_test(NAME Release1.Library COMMAND kfactor_compat)
