# Toolchain for the page's module: Debian's clang-19 with wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)
set(CMAKE_SYSTEM_PREFIX_PATH /usr /usr/local)

# /usr/include holds the host's C library and must stay off the path, so the header-only
# libraries are reached through links.
set(KFACTOR_HEADER_LINKS ${CMAKE_BINARY_DIR}/header-links)
file(MAKE_DIRECTORY ${KFACTOR_HEADER_LINKS})
foreach(library IN ITEMS fmt nlohmann fast_float tsl)
  file(CREATE_LINK /usr/include/${library} ${KFACTOR_HEADER_LINKS}/${library} SYMBOLIC)
endforeach()

file(CREATE_LINK /usr/include/eigen3/Eigen ${KFACTOR_HEADER_LINKS}/Eigen SYMBOLIC)

string(JOIN " " CMAKE_CXX_FLAGS_INIT -fno-exceptions -fno-rtti -nostdlibinc -mbulk-memory
       "-isystem /usr/include/wasm32-wasi/c++/v1" "-isystem \"${KFACTOR_HEADER_LINKS}\""
       "-idirafter /usr/include/wasm32-wasi" -DFMT_HEADER_ONLY -DFMT_STATIC_THOUSANDS_SEPARATOR=44)

# An archiver of another LLVM release cannot index link-time objects, and the linker needs no index.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
