# Finds the libraries behind kfactor::io, for its own build and for a program that links an
# installed copy. Lists those that are missing in kfactor_io_lacks.
set(kfactor_io_lacks "")

find_package(ICU QUIET COMPONENTS uc i18n)
find_package(LibArchive QUIET)
find_package(LibXml2 QUIET)
find_package(ZLIB QUIET)
find_package(Threads QUIET)
foreach(kfactor_package IN ITEMS ICU LibArchive LibXml2 ZLIB Threads)
  if(NOT ${kfactor_package}_FOUND)
    list(APPEND kfactor_io_lacks ${kfactor_package})
  endif()
endforeach()

# Gumbo has no CMake package.
find_library(KFACTOR_gumbo_LIBRARY gumbo)
find_path(KFACTOR_gumbo_HEADERS gumbo.h)
if(NOT KFACTOR_gumbo_LIBRARY OR NOT KFACTOR_gumbo_HEADERS)
  list(APPEND kfactor_io_lacks libgumbo)
elseif(NOT TARGET kfactor::gumbo)
  add_library(kfactor::gumbo UNKNOWN IMPORTED)
  set_target_properties(kfactor::gumbo PROPERTIES IMPORTED_LOCATION ${KFACTOR_gumbo_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${KFACTOR_gumbo_HEADERS})
endif()
