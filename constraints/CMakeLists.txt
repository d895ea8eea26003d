joink_library(constraints . joink_text joink_random)

# The validator for a package's .constraints file is built from the very file that is exported. It
# runs in a sandbox that shows only /usr, and under whose limits no sanitizer could start.
file(GLOB families CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} rules/*.cpp)
list(FILTER families EXCLUDE REGEX "(learning|_test)\\.cpp$")
joink_standalone(constraints joink_constraints ${families})
set(flattened ${PROJECT_BINARY_DIR}/standalone/constraints.cpp)

add_executable(joink-constraints ${flattened})
add_dependencies(joink-constraints standalone_constraints)
target_compile_options(joink-constraints PRIVATE -fno-sanitize=all)
target_link_options(joink-constraints PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc)
set_target_properties(joink-constraints PROPERTIES CXX_STANDARD 17
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/joink)
add_custom_command(TARGET joink-constraints POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E copy ${flattened} ${PROJECT_BINARY_DIR}/share/joink/adapters/constraints.cpp)
install(TARGETS joink-constraints DESTINATION libexec/joink)
install(FILES ${flattened} DESTINATION share/joink/adapters)
add_dependencies(programs joink-constraints)
