# Tests that cross the layers, most of them through the real programs.
joink_tests(end_to_end . joink_generator joink_solver joink_validator joink_checker)
if(BUILD_TESTING)
  set_source_files_properties(command_line_test.cpp PROPERTIES COMPILE_DEFINITIONS
                              JOINK_VERSION="${PROJECT_VERSION}")
endif()
joink_fuzzers(${CMAKE_CURRENT_SOURCE_DIR} "joink_solver;joink_validator")

# scripts/bench compiles these itself. This brings them under the warnings.
add_library(bench_programs OBJECT ../scripts/bench-programs/baseline.cpp
                                  ../scripts/bench-programs/forks.cpp)
