# Tries every start, which is quick enough only for a short road.
from itertools import accumulate

n = int(input())
gains = list(map(int, input().split()))
print(max(max(accumulate(gains[start:])) for start in range(n)))
