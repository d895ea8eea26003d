joink_library(problem . joink_recipe joink_random)
target_link_libraries(joink_problem PRIVATE ${GMP_LIBRARY})
target_include_directories(joink_problem SYSTEM PRIVATE ${GMP_INCLUDE_DIR})
