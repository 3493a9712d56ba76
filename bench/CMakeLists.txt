find_package(fmt REQUIRED)

add_executable(generate EXCLUDE_FROM_ALL)
kfactor_target(generate)
kfactor_sources(generate .)
target_compile_definitions(generate PRIVATE KFACTOR_MOVES="${CMAKE_CURRENT_SOURCE_DIR}/moves.txt")
target_link_libraries(generate PRIVATE kfactor::kfactor ${kfactor_fmt})
