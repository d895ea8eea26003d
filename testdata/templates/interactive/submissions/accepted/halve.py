#!/usr/bin/env python3
# Opens the book in the middle of the pages that are left.
low, high = 1, int(input())
while True:
    page = (low + high) // 2
    print(page, flush=True)
    reply = input()
    if reply == "found":
        break
    if reply == "earlier":
        high = page - 1
    else:
        low = page + 1
