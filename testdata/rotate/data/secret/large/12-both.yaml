description: Each colour has exactly one line.
