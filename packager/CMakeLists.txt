find_package(PkgConfig REQUIRED)
pkg_check_modules(packager_libraries REQUIRED IMPORTED_TARGET GLOBAL libcmark libzip)

joink_library(packager . joink_judge joink_generator joink_validator joink_checker
              PkgConfig::packager_libraries)
joink_program(joink-package main.cpp joink_packager)
