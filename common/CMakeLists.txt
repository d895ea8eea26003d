if(BUILD_TESTING)
  add_subdirectory(testing)
endif()

joink_library(text text yaml-cpp::yaml-cpp)
joink_library(board board joink_text)

joink_library(cli cli joink_text fmt::fmt Boost::program_options Threads::Threads)
set_source_files_properties(cli/manual.cpp PROPERTIES
                            COMPILE_DEFINITIONS JOINK_VERSION="${PROJECT_VERSION}")
