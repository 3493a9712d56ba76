include(${PROJECT_SOURCE_DIR}/cmake/IoDependencies.cmake)
if(kfactor_io_lacks)
  message(FATAL_ERROR "kfactor::io needs the development files of: ${kfactor_io_lacks}")
endif()
find_package(fmt REQUIRED)

add_library(kfactor_io STATIC)
add_library(kfactor::io ALIAS kfactor_io)
kfactor_target(kfactor_io)
kfactor_sources(kfactor_io .)
set_target_properties(kfactor_io PROPERTIES EXPORT_NAME io POSITION_INDEPENDENT_CODE ON)
target_compile_options(kfactor_io PRIVATE -fno-semantic-interposition)
target_include_directories(kfactor_io PRIVATE ..)
target_link_libraries(kfactor_io PUBLIC kfactor::kfactor
  PRIVATE $<BUILD_INTERFACE:${kfactor_fmt}> ICU::uc ICU::i18n LibArchive::LibArchive
          LibXml2::LibXml2 ZLIB::ZLIB Threads::Threads kfactor::gumbo)
