#!/usr/bin/env python3
# Starts at the first page, and runs out of questions in a thick book.
input()
for page in range(1, 31):
    print(page, flush=True)
    if input() == "found":
        break
