joink_library(search . joink_constraints joink_recipe)
