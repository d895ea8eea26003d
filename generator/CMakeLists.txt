joink_library(generator . joink_options Boost::headers)
joink_program(joink-generate main.cpp joink_generator)
