find_package(fmt REQUIRED)

add_executable(kfactor_cli)
kfactor_target(kfactor_cli)
kfactor_sources(kfactor_cli .)
set_target_properties(kfactor_cli PROPERTIES OUTPUT_NAME kfactor
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(kfactor_cli PRIVATE . ${PROJECT_SOURCE_DIR}/src)
file(RELATIVE_PATH page ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/kfactor/kfactor.html)
target_compile_definitions(kfactor_cli PRIVATE KFACTOR_VERSION="${PROJECT_VERSION}"
                           KFACTOR_INSTALLED_PAGE="${page}")
target_link_libraries(kfactor_cli PRIVATE kfactor::io ${kfactor_fmt})
