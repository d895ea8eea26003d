description: K is N or N - 1, up to the limit.
