#!/usr/bin/env python3
"""Prints a random input. Usage: planks.py SEED N LONGEST possible|impossible"""
import random
import sys

seed, n, longest = map(int, sys.argv[1:4])
random.seed(seed)

if sys.argv[4] == "possible":
    lengths = [random.randint(1, longest) for _ in range(n)]
    width = sum(random.sample(lengths, 2))
else:
    # Two even lengths never add up to an odd width.
    lengths = [2 * random.randint(1, longest // 2) for _ in range(n)]
    width = 2 * random.randint(1, longest - 1) + 1

print(n, width)
print(*lengths)
