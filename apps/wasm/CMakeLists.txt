if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  add_executable(core)
  # With any -O but 0 at the link step, clang runs whichever wasm-opt is on the PATH.
  target_link_options(core PRIVATE -O0 -mexec-model=reactor
                      LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)
else()
  # Compiled natively only so that the warnings and clang-tidy see it.
  add_library(core OBJECT)
endif()
kfactor_target(core)
kfactor_sources(core .)
target_link_libraries(core PRIVATE kfactor::kfactor)
