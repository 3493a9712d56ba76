# Natively these are compiled only so that the warnings and clang-tidy see them.
function(kfactor_module target)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    add_executable(${target} runtime.cpp)
    # With any -O but 0 at the link step, clang runs whichever wasm-opt is on the PATH.
    target_link_options(${target} PRIVATE -O0 -mexec-model=reactor
                        LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)
  else()
    add_library(${target} OBJECT)
  endif()
  kfactor_target(${target})
  target_link_libraries(${target} PRIVATE kfactor::kfactor)
endfunction()

# The library, for the page and for programs in JavaScript.
kfactor_module(core)
target_sources(core PRIVATE exports.cpp)

# The command line for Node.js: apps/node takes the place of the two folders named native.
kfactor_module(command)
kfactor_sources(command ../node)
target_include_directories(command PRIVATE ../cli ${PROJECT_SOURCE_DIR}/src)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  file(GLOB portable CONFIGURE_DEPENDS ../cli/*.cpp ${PROJECT_SOURCE_DIR}/src/io/*.cpp)
  set_source_files_properties(${portable} PROPERTIES UNITY_GROUP portable)
  target_sources(command PRIVATE ${portable})
  target_compile_definitions(command PRIVATE KFACTOR_VERSION="${PROJECT_VERSION}")
endif()
