description: One line decides, in each colour and direction and at each edge, for K = 3.
