# Assembles our complete problem set in share/joink/rotate: the committed files, and the flattened
# validator and checker.
set(package ${PROJECT_BINARY_DIR}/share/joink/rotate)
set(standalone ${PROJECT_BINARY_DIR}/standalone)

# The list is a dependency too, so that a file which is removed here leaves the copy.
file(GLOB_RECURSE files CONFIGURE_DEPENDS rotate/*)
file(CONFIGURE OUTPUT files.txt CONTENT "${files}")

add_custom_command(
  OUTPUT assembled
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${package}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/rotate ${package}
  COMMAND ${CMAKE_COMMAND} -E copy ${standalone}/validate.cpp
          ${package}/input_validators/validate/validate.cpp
  COMMAND ${CMAKE_COMMAND} -E copy ${standalone}/check.cpp ${package}/output_validator/check.cpp
  COMMAND ${CMAKE_COMMAND} -E touch assembled
  DEPENDS ${files} ${CMAKE_CURRENT_BINARY_DIR}/files.txt ${standalone}/validate.cpp
          ${standalone}/check.cpp
  COMMENT "Assembling the Rotate problem set"
  VERBATIM)
add_custom_target(problem_set ALL DEPENDS assembled)
add_dependencies(problem_set standalone_validate standalone_check)
add_dependencies(programs problem_set)

install(DIRECTORY ${package} DESTINATION share/joink)

# 'joink-package new' starts a problem from one of these.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/joink)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/templates ${PROJECT_BINARY_DIR}/share/joink/templates
     SYMBOLIC)
install(DIRECTORY templates DESTINATION share/joink)
