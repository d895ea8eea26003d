cmake_minimum_required(VERSION 3.22)
project(joink VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Contest judge and test-case toolkit")

option(JOINK_WERROR "Treat compiler warnings as errors" OFF)
option(JOINK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(JOINK_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
option(BUILD_TESTING "Build the tests" ON)

include(cmake/toolchain.cmake)

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 8 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Threads REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # The name before yaml-cpp 0.8.
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

if(BUILD_TESTING)
  find_package(Catch2 REQUIRED)
  enable_testing()
endif()

include(cmake/targets.cmake)
include(cmake/install.cmake)

add_subdirectory(common)
add_subdirectory(solver)
add_subdirectory(validator)
add_subdirectory(checker)
add_subdirectory(generator)
add_subdirectory(testdata)
add_subdirectory(checktestdata)
add_subdirectory(judge)
add_subdirectory(problem)
add_subdirectory(rotate)
add_subdirectory(stress)
add_subdirectory(packager)
if(BUILD_TESTING OR JOINK_FUZZ)
  add_subdirectory(tests)
endif()
