# The kinds of target. A file's name decides which it belongs to: *main.cpp starts a
# program, *_test.cpp holds tests, *_fuzz.cpp is a fuzzer, and every other source is library code.

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(joink_header STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(joink_header PRIVATE fmt::fmt)
target_precompile_headers(joink_header PRIVATE common/precompiled.hpp)

function(joink_use_precompiled_header target)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  target_precompile_headers(${target} REUSE_FROM joink_header)
endfunction()

# One translation unit for each folder builds in less than half the time. So the names in a
# folder's unnamed namespaces must differ.
function(joink_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# joink_library(NAME FOLDER [dependency...]) makes joink_NAME from FOLDER and the folders below
# it, and NAME_test from the tests that stand beside the sources.
function(joink_library name folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(main|_test|_fuzz)\\.cpp$")
  add_library(joink_${name} STATIC ${sources})
  target_include_directories(joink_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(joink_${name} PUBLIC ${ARGN})
  joink_use_precompiled_header(joink_${name})
  joink_unite(joink_${name} ${sources})
  joink_tests(${name} ${folder} joink_${name})
  joink_fuzzers(${folder} joink_${name})
endfunction()

# Where a library's time goes to system calls, light optimisation costs little and builds sooner.
function(joink_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
endfunction()

# joink_program(NAME MAIN [dependency...]) makes bin/NAME.
function(joink_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE joink_cli ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  joink_use_precompiled_header(${name})
  joink_install_program(${name})
  add_dependencies(programs ${name})
endfunction()

# joink_tests(NAME FOLDER [dependency...]) makes NAME_test, and one CTest entry for each file.
function(joink_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT BUILD_TESTING OR NOT sources)
    return()
  endif()
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE joink_testing ${ARGN})
  # Tests spend their time in the libraries, and optimising them would double the build.
  target_compile_options(${name}_test PRIVATE -O0)
  target_precompile_headers(${name}_test REUSE_FROM joink_test_header)
  joink_unite(${name}_test ${sources})
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    string(REGEX REPLACE "_test\\.cpp$" "" test ${path})
    add_test(NAME ${test} COMMAND ${name}_test --filenames-as-tags "[#${stem}]")
    set_tests_properties(${test} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

# joink_fuzzers(FOLDER LIBRARY) makes fuzz/NAME_fuzz from each NAME_fuzz.cpp. A build with tests
# and without JOINK_FUZZ only compiles them, so that they cannot go stale.
function(joink_fuzzers folder library)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_fuzz.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    if(JOINK_FUZZ)
      add_executable(${name} ${source})
      target_link_options(${name} PRIVATE -fsanitize=fuzzer)
      set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz)
    elseif(BUILD_TESTING)
      add_library(${name} OBJECT ${source})
    else()
      return()
    endif()
    target_link_libraries(${name} PRIVATE ${library})
    joink_use_precompiled_header(${name})
  endforeach()
endfunction()

# Everything that a user runs, without the tests.
add_custom_target(programs)

# joink_standalone(NAME LIBRARY [source...]) flattens this folder's standalone_main.cpp into
# standalone/NAME.cpp, the one file that other judges compile. The sources are those without a header.
function(joink_standalone name library)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set(output ${PROJECT_BINARY_DIR}/standalone/${name}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DMAIN=${folder}/standalone_main.cpp
            "-DMORE=${ARGN}" -DOUTPUT=${output} -P ${PROJECT_SOURCE_DIR}/cmake/flatten.cmake
    DEPENDS ${PROJECT_SOURCE_DIR}/cmake/flatten.cmake
    DEPFILE ${output}.d
    VERBATIM)
  add_custom_target(standalone_${name} ALL DEPENDS ${output})
  add_dependencies(programs standalone_${name})
  # Compiled as it stands too, so that warnings reach it.
  add_library(standalone_${name}_main OBJECT standalone_main.cpp)
  target_link_libraries(standalone_${name}_main PRIVATE ${library})
  joink_use_precompiled_header(standalone_${name}_main)
endfunction()
