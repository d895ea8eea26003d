add_library(joink_testing STATIC main.cpp places.cpp process.cpp scratch.cpp)
target_link_libraries(joink_testing PUBLIC joink_text fmt::fmt Catch2::Catch2)
target_compile_options(joink_testing PRIVATE -O0)
# This is Catch2 itself, which takes over a minute to compile with sanitizers.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
set_source_files_properties(places.cpp PROPERTIES COMPILE_DEFINITIONS
  "JOINK_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";JOINK_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")

# Every test starts with the same large header, so it is compiled once.
add_executable(joink_test_header ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(joink_test_header PRIVATE joink_testing)
target_compile_options(joink_test_header PRIVATE -O0)
target_precompile_headers(joink_test_header PRIVATE testing.hpp)
