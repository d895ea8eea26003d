# Joins the rows without a separator when it searches along them.
import sys

NAMES = ["Neither", "Red", "Blue", "Both"]


def solve(n, k, rows):
    # One string, with a blank after each row: a step of 1, n, n + 1 or n + 2 is a direction.
    flat = "".join(row.replace(".", "").rjust(n, ".") + " " for row in rows)
    lines = [flat[start::step] for step in (n, n + 1, n + 2) for start in range(step)]
    lines.append(flat.replace(" ", ""))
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
