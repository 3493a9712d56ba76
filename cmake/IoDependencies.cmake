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

# These two have no CMake package.
foreach(kfactor_package IN ITEMS csv gumbo)
  find_library(KFACTOR_${kfactor_package}_LIBRARY ${kfactor_package})
  find_path(KFACTOR_${kfactor_package}_HEADERS ${kfactor_package}.h)
  if(NOT KFACTOR_${kfactor_package}_LIBRARY OR NOT KFACTOR_${kfactor_package}_HEADERS)
    list(APPEND kfactor_io_lacks lib${kfactor_package})
  elseif(NOT TARGET kfactor::${kfactor_package})
    add_library(kfactor::${kfactor_package} UNKNOWN IMPORTED)
    set_target_properties(kfactor::${kfactor_package} PROPERTIES
      IMPORTED_LOCATION ${KFACTOR_${kfactor_package}_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${KFACTOR_${kfactor_package}_HEADERS})
  endif()
endforeach()
