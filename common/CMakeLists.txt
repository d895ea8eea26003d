if(BUILD_TESTING)
  add_subdirectory(testing)
endif()

joink_library(text text yaml-cpp::yaml-cpp)
joink_library(board board joink_text)

joink_library(cli cli joink_text fmt::fmt Boost::program_options Threads::Threads)
target_compile_definitions(joink_cli PRIVATE JOINK_VERSION="${PROJECT_VERSION}")

joink_library(options options joink_board joink_cli)
