description: One short line decides, anywhere on a board of medium size.
