# The whole road is best only if there is no loss on it.
input()
print(sum(map(int, input().split())))
