description: One line decides, in each colour and direction and at each edge, for K from 4 to 7.
