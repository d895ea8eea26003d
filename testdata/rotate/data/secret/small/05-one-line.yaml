description: One line decides, anywhere on a board of the largest size.
