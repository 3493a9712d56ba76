include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/kfactor)
install(TARGETS kfactor EXPORT kfactor)
install(DIRECTORY include/kfactor TYPE INCLUDE)
install(EXPORT kfactor NAMESPACE kfactor:: FILE kfactorTargets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(kfactorConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/kfactorConfig.cmake.in kfactorConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/kfactorConfig.cmake
              ${PROJECT_BINARY_DIR}/kfactorConfigVersion.cmake DESTINATION ${package_folder})

if(TARGET kfactor_io)
  install(TARGETS kfactor_io EXPORT kfactor_io)
  install(EXPORT kfactor_io NAMESPACE kfactor:: FILE kfactorIoTargets.cmake
          DESTINATION ${package_folder})
  install(FILES cmake/IoDependencies.cmake DESTINATION ${package_folder})
endif()

if(NOT KFACTOR_CLI)
  return()
endif()

install(TARGETS kfactor_cli)

# The program writes these itself, so that they cannot drift from its options.
function(kfactor_generated topic name folder)
  set(file ${PROJECT_BINARY_DIR}/generated/${topic})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
  add_custom_command(OUTPUT ${file} COMMAND kfactor_cli help ${topic} > ${file} DEPENDS kfactor_cli)
  add_custom_target(kfactor_${topic} ALL DEPENDS ${file})
  install(FILES ${file} RENAME ${name} DESTINATION ${folder})
endfunction()
kfactor_generated(man kfactor.1 ${CMAKE_INSTALL_MANDIR}/man1)
kfactor_generated(bash kfactor ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
kfactor_generated(zsh _kfactor ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)

install(FILES dist/kfactor.html DESTINATION ${CMAKE_INSTALL_DATADIR}/kfactor OPTIONAL)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
