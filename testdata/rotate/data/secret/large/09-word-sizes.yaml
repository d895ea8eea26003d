description: N and K lie on either side of 8, 16 and 32.
