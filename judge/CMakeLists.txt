find_package(PkgConfig REQUIRED)
pkg_check_modules(judge_libraries REQUIRED IMPORTED_TARGET GLOBAL
                  libcrypto libseccomp libxxhash libzip pugixml)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(cereal REQUIRED)

joink_library(judge . joink_cli PkgConfig::judge_libraries nlohmann_json::nlohmann_json
              cereal::cereal)

# The runner is a program of its own. It stays small, because a child's peak memory starts from its
# parent's, and it has no sanitizers, because it shares that memory with its children.
get_target_property(sources joink_judge SOURCES)
list(FILTER sources EXCLUDE REGEX "/(runner|warm)/[^/]*$")
set_target_properties(joink_judge PROPERTIES SOURCES "${sources}")
file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp)
add_executable(joink-runner ${runner_sources} process/channel.cpp process/pipe.cpp)
set_target_properties(joink-runner PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(joink-runner PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(joink-runner PRIVATE -fno-sanitize=all -ffunction-sections)
target_link_options(joink-runner PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc
                                         LINKER:--gc-sections LINKER:-z,now)

# This server is loaded into other people's programs, so it brings no C++ library and no sanitizer.
add_library(native_server MODULE warm/native_server.cpp warm/snapshot.cpp)
target_include_directories(native_server PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(native_server PRIVATE -O2 -fno-sanitize=all -fno-exceptions
                                             -U_GLIBCXX_ASSERTIONS)
target_link_options(native_server PRIVATE -fno-sanitize=all LINKER:-z,now)

add_dependencies(joink_judge joink-runner native_server)
joink_optimise_lightly(joink_judge)

# The build tree is laid out as an installation is: see common/cli/installation.hpp.
set_target_properties(joink-runner PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/joink)
set_target_properties(native_server PROPERTIES PREFIX "" OUTPUT_NAME native
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/joink/warm)
foreach(server server.py WarmServer.java)
  configure_file(warm/${server} ${PROJECT_BINARY_DIR}/libexec/joink/warm/${server} COPYONLY)
  install(FILES warm/${server} DESTINATION libexec/joink/warm)
endforeach()
install(TARGETS native_server DESTINATION libexec/joink/warm)
configure_file(program/host/languages.yaml ${PROJECT_BINARY_DIR}/share/joink/languages.yaml COPYONLY)
configure_file(sandbox/bwrap.apparmor ${PROJECT_BINARY_DIR}/share/joink/bwrap.apparmor COPYONLY)
install(TARGETS joink-runner DESTINATION libexec/joink)
install(FILES program/host/languages.yaml sandbox/bwrap.apparmor DESTINATION share/joink)
