description: One line decides, in each colour and direction, at each edge and corner, for K = 3.
