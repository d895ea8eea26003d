joink_library(recipe . joink_judge)
