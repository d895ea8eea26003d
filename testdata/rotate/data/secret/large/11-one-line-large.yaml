description: One line decides, anywhere on a large board.
