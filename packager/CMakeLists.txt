find_package(PkgConfig REQUIRED)
pkg_check_modules(packager_libraries REQUIRED IMPORTED_TARGET GLOBAL libzip pugixml)
find_package(nlohmann_json 3.9 REQUIRED)

joink_library(packager . joink_search PkgConfig::packager_libraries nlohmann_json::nlohmann_json)
joink_program(joink-package main.cpp joink_packager joink_rotate)

# An export copies these into the packages that it writes.
file(GLOB adapters CONFIGURE_DEPENDS adapters/*)
foreach(adapter IN LISTS adapters)
  cmake_path(GET adapter FILENAME name)
  configure_file(${adapter} ${PROJECT_BINARY_DIR}/share/joink/adapters/${name} COPYONLY)
endforeach()
install(DIRECTORY adapters DESTINATION share/joink)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/joink/statements)
foreach(file statement/headings.yaml preview/booklet.cls)
  configure_file(${file} ${PROJECT_BINARY_DIR}/share/joink/statements/ COPYONLY)
  install(FILES ${file} DESTINATION share/joink/statements)
endforeach()
