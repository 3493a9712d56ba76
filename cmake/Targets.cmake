# Gives a target the project's language level, warnings and sanitizers.
function(kfactor_target target)
  target_compile_features(${target} PUBLIC cxx_std_23)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # Designated initializers leave out members on purpose. Fused multiply-add is off so that
  # every processor gives the same ratings.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                         -Wno-sign-conversion -Wno-missing-field-initializers -ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # Otherwise each game's record is cleared and copied by "rep" instructions, which start slowly.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-mstringop-strategy=libcall>)
  endif()
  # clang takes a deprecated call inside libstdc++ 12's stable_sort for ours.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # g++ 12 takes a checked std::optional for an uninitialized one.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  if(KFACTOR_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers})
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE ${sanitizers})
  endif()
endfunction()

# Compiles the sources of the folders, and of those inside them, as one translation unit: the
# compiler and clang-tidy spend much of their time on the headers. A later call may take a folder
# out of an earlier one's unit.
function(kfactor_unit target first_folder)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${first_folder}/*.cpp ${ARGN})
  string(MAKE_C_IDENTIFIER ${first_folder} group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  target_sources(${target} PRIVATE ${sources})
endfunction()

# Adds each folder as a unit of its own.
function(kfactor_sources target)
  foreach(folder IN LISTS ARGN)
    kfactor_unit(${target} ${folder})
  endforeach()
endfunction()
