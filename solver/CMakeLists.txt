joink_library(solver . joink_board)
joink_program(joink-solve main.cpp joink_solver joink_options)
