joink_library(generator . joink_board joink_cli Boost::headers)
joink_program(joink-generate main.cpp joink_generator)
