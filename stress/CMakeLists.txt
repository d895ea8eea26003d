find_package(nlohmann_json 3.9 REQUIRED)

joink_library(stress . joink_search nlohmann_json::nlohmann_json)
joink_program(joink-stress main.cpp joink_stress joink_rotate)
if(BUILD_TESTING)
  target_link_libraries(stress_test PRIVATE joink_rotate)
endif()
