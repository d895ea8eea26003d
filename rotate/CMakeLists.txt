joink_library(rotate . joink_search joink_generator joink_validator joink_checker)
