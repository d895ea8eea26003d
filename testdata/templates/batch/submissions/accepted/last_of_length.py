#!/usr/bin/env python3
# Pairs each plank with the last one of the length that it needs.
n, width = map(int, input().split())
lengths = list(map(int, input().split()))
last = {length: j for j, length in enumerate(lengths, 1)}
for i, length in enumerate(lengths, 1):
    j = last.get(width - length, i)
    if j != i:
        print(j, i)
        break
else:
    print("impossible")
