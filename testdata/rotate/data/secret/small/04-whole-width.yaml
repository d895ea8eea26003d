description: The deciding line is as long as the board is wide, or one less.
