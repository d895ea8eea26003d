if(BUILD_TESTING)
  add_subdirectory(testing)
endif()

joink_library(text text yaml-cpp::yaml-cpp)
# In a unit of their own, so that the programs which read no YAML do not load its library.
set_source_files_properties(text/yaml.cpp PROPERTIES UNITY_GROUP yaml)
joink_library(board board joink_text)
joink_library(random random Boost::headers)

joink_library(cli cli joink_text fmt::fmt Boost::program_options Threads::Threads)
target_compile_definitions(joink_cli PRIVATE JOINK_VERSION="${PROJECT_VERSION}")

joink_library(options options joink_board joink_cli)
