joink_library(validator . joink_board)
joink_program(joink-validate main.cpp joink_validator joink_options)
joink_standalone(validate joink_validator)
