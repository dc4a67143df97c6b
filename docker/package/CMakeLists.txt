include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/topout)

install(TARGETS topout topout-server)
install(FILES topout.service DESTINATION lib/systemd/system)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)

# The notices of what is built into the programs.
foreach(module preact uqr @fontsource-variable/oxanium)
  cmake_path(GET module FILENAME name)
  install(FILES ${PROJECT_SOURCE_DIR}/client/web/node_modules/${module}/LICENSE
    DESTINATION ${documents}/licences RENAME ${name})
endforeach()

# Packages are static, so that they need nothing of the system that they are put on. They are made on Debian.
if(TOPOUT_STATIC)
  foreach(package libc6 libcli11-dev libfmt-dev libspdlog-dev libssl-dev libtomlplusplus-dev libutf8proc-dev
      nlohmann-json3-dev wasi-libc)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${documents}/licences RENAME ${package})
  endforeach()

  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_NAME topout)
  set(CPACK_PACKAGE_CONTACT "The Topout contributors")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Falling-block versus game: server, browser page and console client")
  set(CPACK_PACKAGE_DESCRIPTION "The server runs every game and serves the page, on one port and with no accounts.\n\
People play from a terminal or a browser, and anyone with the link can watch.")
  set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/prerm)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  include(CPack)
endif()
