description: The only line is longer than K.
