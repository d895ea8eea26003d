#include <stdio.h>
#include <stdlib.h>

static void require(int holds, const char *fault) {
    if (holds) return;
    fprintf(stderr, "%s\n", fault);
    exit(43);
}

// Reads an integer in the given range, and the character that must follow it.
static long long number(const char *name, long long low, long long high, int after) {
    int c = getchar();
    int negative = c == '-';
    if (negative) c = getchar();
    long long value = 0;
    int digits = 0, first = c;
    for (; c >= '0' && c <= '9' && digits < 18; c = getchar(), digits++)
        value = value * 10 + (c - '0');
    if (negative) value = -value;
    require(digits > 0 && (first != '0' || (digits == 1 && !negative)), "expected an integer");
    require(c == after, "wrong separator");
    if (value < low || value > high) {
        fprintf(stderr, "%s = %lld is outside [%lld, %lld]\n", name, value, low, high);
        exit(43);
    }
    return value;
}

static char joined[1001][1001];
static int leader[1001];

static int find(int v) {
    while (leader[v] != v) v = leader[v] = leader[leader[v]];
    return v;
}

int main(void) {
    int n = number("n", 2, 1000, ' ');
    int m = number("m", n - 1, 100000, '\n');
    for (int v = 1; v <= n; v++) leader[v] = v;
    while (m--) {
        int a = number("a", 1, n, ' ');
        int b = number("b", 1, n, ' ');
        number("toll", 1, 1000000000, '\n');
        require(a != b, "a road is a loop");
        require(!joined[a][b], "a road is repeated");
        joined[a][b] = joined[b][a] = 1;
        a = find(a);
        leader[a] = find(b);
    }
    for (int v = 2; v <= n; v++) require(find(v) == find(1), "the towns are not connected");
    require(getchar() == EOF, "expected the end of the input");
    return 42;
}
