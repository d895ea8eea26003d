#!/usr/bin/env python3
# Tries every pair of planks.
n, width = map(int, input().split())
lengths = list(map(int, input().split()))
pairs = ((i + 1, j + 1) for j in range(n) for i in range(j) if lengths[i] + lengths[j] == width)
print(*next(pairs, ["impossible"]))
