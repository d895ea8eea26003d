#!/usr/bin/env python3
# Forgets that the two planks must be different ones.
n, width = map(int, input().split())
lengths = list(map(int, input().split()))
last = {length: j for j, length in enumerate(lengths, 1)}
for i, length in enumerate(lengths, 1):
    if width - length in last:
        print(i, last[width - length])
        break
else:
    print("impossible")
