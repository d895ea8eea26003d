description: As many boards of the largest size as are allowed, most of them crowded.
