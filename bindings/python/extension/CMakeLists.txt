find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(fmt REQUIRED)

Python_add_library(kfactor_python MODULE)
kfactor_target(kfactor_python)
kfactor_sources(kfactor_python .)
set_target_properties(kfactor_python PROPERTIES OUTPUT_NAME _core.abi3 CXX_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python)
target_include_directories(kfactor_python PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(kfactor_python PRIVATE KFACTOR_VERSION="${PROJECT_VERSION}")
target_link_libraries(kfactor_python PRIVATE kfactor::io ${kfactor_fmt})
target_link_options(kfactor_python PRIVATE $<$<CONFIG:Release>:-s> LINKER:--exclude-libs,ALL)
