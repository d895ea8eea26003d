# Closes the gaps at the ends of a row, but not those inside it.
import sys

NAMES = ["Neither", "Red", "Blue", "Both"]


def solve(n, k, rows):
    # One string, with a blank after each row: a step of 1, n, n + 1 or n + 2 is a direction.
    flat = "".join(row.strip(".").rjust(n, ".") + " " for row in rows)
    lines = [flat[start::step] for step in (1, n, n + 1, n + 2) for start in range(step)]
    red = any("R" * k in line for line in lines)
    blue = any("B" * k in line for line in lines)
    return NAMES[red + 2 * blue]


def main():
    words = iter(sys.stdin.read().split())
    for case in range(1, int(next(words)) + 1):
        n = int(next(words))
        k = int(next(words))
        rows = [next(words) for _ in range(n)]
        print(f"Case #{case}: {solve(n, k, rows)}")


main()
