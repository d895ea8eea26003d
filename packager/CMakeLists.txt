find_package(PkgConfig REQUIRED)
pkg_check_modules(packager_libraries REQUIRED IMPORTED_TARGET GLOBAL libcmark libzip pugixml)

joink_library(packager . joink_problem PkgConfig::packager_libraries)
joink_program(joink-package main.cpp joink_packager joink_rotate)
