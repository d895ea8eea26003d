joink_library(problem . joink_judge joink_random)
