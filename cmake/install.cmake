# The installation, and the Debian package made from it. The folders are fixed relative to the
# prefix, because the programs find their files from where they stand.

# joink_install_program(NAME) installs it with the man page and completion that it prints.
function(joink_install_program name)
  set(man ${PROJECT_BINARY_DIR}/share/man/man1/${name}.1)
  set(completion ${PROJECT_BINARY_DIR}/share/bash-completion/completions/${name})
  add_custom_command(
    TARGET ${name} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${name}> -DMAN=${man} -DCOMPLETION=${completion}
            -P ${PROJECT_SOURCE_DIR}/cmake/manuals.cmake
    VERBATIM)
  install(TARGETS ${name} DESTINATION bin)
  install(FILES ${man} DESTINATION share/man/man1)
  install(FILES ${completion} DESTINATION share/bash-completion/completions)
endfunction()

# Libraries outside the system's folders, such as conda's, are still found after installing.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/joink)
install(DIRECTORY docs DESTINATION share/doc/joink)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The joink maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Programs that generate, validate, solve and check Rotate boards, a sandboxed
judge for ICPC problem packages, a stress tester, and a packager.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The judge compiles a problem set's validators, ours included, from C++ source.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, g++")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, pandoc, librsvg2-bin, poppler-utils, libarchive-tools")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nodejs, rustc")
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
