find_package(PkgConfig REQUIRED)
pkg_check_modules(problem_libraries REQUIRED IMPORTED_TARGET GLOBAL libmd)

joink_library(problem . joink_judge joink_random PkgConfig::problem_libraries)
target_link_libraries(joink_problem PRIVATE ${GMP_LIBRARY})
target_include_directories(joink_problem SYSTEM PRIVATE ${GMP_INCLUDE_DIR})
