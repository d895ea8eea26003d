# Chosen keys make every look-up in a dict walk one long chain.
input()
counts = {}
for a in map(int, input().split()):
    counts[a] = counts.get(a, 0) + 1
print(len(counts))
