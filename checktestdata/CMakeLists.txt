# The program runs in a sandbox that shows only /usr, so it carries its libraries with it.
find_path(GMP_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(GMP_LIBRARY NAMES libgmp.a gmp REQUIRED)

joink_library(checktestdata . joink_text ${GMP_LIBRARY})
target_include_directories(joink_checktestdata SYSTEM PRIVATE ${GMP_INCLUDE_DIR})

add_executable(joink-checktestdata main.cpp)
if(JOINK_SANITIZE OR JOINK_FUZZ)
  # Sanitizers cannot start under the sandbox's limits, so the program is compiled without them.
  get_target_property(sources joink_checktestdata SOURCES)
  set(text error escape output regex source words)
  list(TRANSFORM text REPLACE ".+" "${PROJECT_SOURCE_DIR}/common/text/\\0.cpp")
  target_sources(joink-checktestdata PRIVATE ${sources} ${text})
  set_target_properties(joink-checktestdata PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(joink-checktestdata PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(joink-checktestdata SYSTEM PRIVATE ${GMP_INCLUDE_DIR})
  target_compile_options(joink-checktestdata PRIVATE -fno-sanitize=all)
  target_link_libraries(joink-checktestdata PRIVATE ${GMP_LIBRARY})
else()
  target_link_libraries(joink-checktestdata PRIVATE joink_checktestdata)
endif()
target_link_options(joink-checktestdata PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc
                                                LINKER:--gc-sections)
set_target_properties(joink-checktestdata PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/joink)
install(TARGETS joink-checktestdata DESTINATION libexec/joink)
add_dependencies(programs joink-checktestdata)
if(TARGET checktestdata_test)
  add_dependencies(checktestdata_test joink-checktestdata)
endif()
