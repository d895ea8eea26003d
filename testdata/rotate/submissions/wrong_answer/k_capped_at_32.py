# Searches with patterns that were prepared for K up to 32.
import sys

TURN = "cw"
SLIDES = {"cw": [str.rjust], "ccw": [str.ljust], "either": [str.rjust, str.ljust]}[TURN]

words = iter(sys.stdin.read().split())
for case in range(1, int(next(words)) + 1):
    n, k = int(next(words)), int(next(words))
    rows = [next(words).replace(".", "") for _ in range(n)]
    text = ""
    for slide in SLIDES:
        flat = "".join(slide(row, n, ".") + " " for row in rows)
        text += " ".join(flat[i::step] for step in (1, n, n + 1, n + 2) for i in range(step)) + " "
    red, blue = ("R" * 32)[:k] in text, ("B" * 32)[:k] in text
    print(f"Case #{case}:", ["Neither", "Red", "Blue", "Both"][red + 2 * blue])
