add_executable(first_event first_event.cpp)
kfactor_target(first_event)
target_link_libraries(first_event PRIVATE kfactor::kfactor)

add_test(NAME example COMMAND first_event)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "new rating 1809 \\(\\+9.20\\)")

add_executable(rate_file rate_file.cpp)
kfactor_target(rate_file)
target_link_libraries(rate_file PRIVATE kfactor::io)

add_test(NAME example_of_files COMMAND rate_file ${CMAKE_CURRENT_SOURCE_DIR}/data/open.trf)
set_tests_properties(example_of_files PROPERTIES PASS_REGULAR_EXPRESSION "Knight, Björn.*,1974")

add_executable(keep_pool keep_pool.cpp)
kfactor_target(keep_pool)
target_link_libraries(keep_pool PRIVATE kfactor::io)

add_test(NAME example_of_a_pool COMMAND sh -c
         "rm -f list.csv && $0 list.csv Ann Bob && $0 list.csv Ann Bob" $<TARGET_FILE:keep_pool>)
set_tests_properties(example_of_a_pool PROPERTIES PASS_REGULAR_EXPRESSION "Ann: 1530.53")
