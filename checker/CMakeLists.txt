joink_library(checker . joink_solver)
joink_program(joink-check main.cpp joink_checker joink_options)
joink_standalone(check joink_checker)
