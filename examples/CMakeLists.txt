add_executable(first_event first_event.cpp)
kfactor_target(first_event)
target_link_libraries(first_event PRIVATE kfactor::kfactor)

add_test(NAME example COMMAND first_event)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "new rating 1809 \\(\\+9.20\\)")
