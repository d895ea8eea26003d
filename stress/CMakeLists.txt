find_package(nlohmann_json 3.9 REQUIRED)

joink_library(stress . joink_judge joink_generator joink_validator joink_checker nlohmann_json::nlohmann_json)
joink_program(joink-stress main.cpp joink_stress)
