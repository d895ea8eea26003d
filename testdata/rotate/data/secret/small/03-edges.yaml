description: One line decides, at each edge and corner, for K above 3.
