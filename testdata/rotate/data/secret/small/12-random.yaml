description: Random play, with empty and full boards among it.
