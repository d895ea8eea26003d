joink_library(generator . joink_board Boost::headers)
joink_program(joink-generate main.cpp joink_generator)
