joink_library(generator . joink_options joink_random)
joink_program(joink-generate main.cpp joink_generator)
