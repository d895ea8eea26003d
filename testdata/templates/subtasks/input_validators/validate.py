# Reads an input on standard input. Exits with 42 if it is valid, and otherwise with 43.
import argparse
import re
import sys

parser = argparse.ArgumentParser()
parser.add_argument("--max-n", type=int, default=200_000)
parser.add_argument("--min-a", type=int, default=-10**9)
limits, _ = parser.parse_known_args()


def require(condition, complaint):
    if not condition:
        print(complaint, file=sys.stderr)
        sys.exit(43)


def read_integers():
    line = sys.stdin.buffer.readline()
    words = line[:-1].split(b" ")
    require(line.endswith(b"\n"), "a line must end with a line break")
    require(all(re.fullmatch(rb"0|-?[1-9]\d{0,17}", word) for word in words), "expected integers")
    return [int(word) for word in words]


count, gains = read_integers(), read_integers()
require(count == [len(gains)] and len(gains) <= limits.max_n, "n is wrong or out of range")
require(limits.min_a <= min(gains) and max(gains) <= 10**9, "an a_i is out of range")
require(not sys.stdin.buffer.read(1), "the input goes on after its last line")
sys.exit(42)
