# Usage: road.py SEED N LOW HIGH
import random
import sys

seed, n, low, high = map(int, sys.argv[1:])
random.seed(seed)
print(n)
print(*(random.randint(low, high) for _ in range(n)))
