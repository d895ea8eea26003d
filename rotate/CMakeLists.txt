joink_library(rotate . joink_problem joink_generator joink_validator joink_checker)
