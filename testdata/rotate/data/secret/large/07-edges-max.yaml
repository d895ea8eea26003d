description: One line decides, at each edge and corner of the largest board.
