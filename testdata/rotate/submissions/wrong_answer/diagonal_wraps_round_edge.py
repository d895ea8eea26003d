# Makes one string of the board with nothing between the rows.
import sys

NAMES = ["Neither", "Red", "Blue", "Both"]


def solve(n, k, rows):
    # One string: a step of 1, n - 1, n or n + 1 is a direction.
    flat = "".join(row.replace(".", "").rjust(n, ".") for row in rows)
    lines = [flat[start::step] for step in (n - 1, n, n + 1) for start in range(step)]
    lines += [flat[start : start + n] for start in range(0, n * n, n)]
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
