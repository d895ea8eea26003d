joink_library(constraints . joink_text joink_random)
target_link_libraries(joink_constraints PRIVATE ${GMP_LIBRARY})
target_include_directories(joink_constraints SYSTEM PRIVATE ${GMP_INCLUDE_DIR})
