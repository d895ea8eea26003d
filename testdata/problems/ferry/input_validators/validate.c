#include <stdio.h>
#include <stdlib.h>

static void require(int holds, const char *fault) {
    if (holds) return;
    fprintf(stderr, "%s\n", fault);
    exit(43);
}

// Reads an integer in the given range, and the character that must follow it.
static long long number(long long low, long long high, int after) {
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
    require(low <= value && value <= high, "number out of range");
    return value;
}

int main(void) {
    int crossings = 0;
    for (;;) {
        int n = number(0, 100, ' ');
        int capacity = number(n ? 1 : 0, n ? 10000 : 0, '\n');
        if (n == 0) break;
        require(++crossings <= 100, "too many crossings");
        for (int i = 1; i <= n; i++) number(1, capacity, i < n ? ' ' : '\n');
    }
    require(crossings > 0, "no crossings");
    require(getchar() == EOF, "expected the end of the input");
    return 42;
}
