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

static char seen[100001];

int main(void) {
    int n = number("n", 1, 100000, '\n');
    for (int i = 1; i <= n; i++) {
        int volume = number("volume", 1, n, i < n ? ' ' : '\n');
        require(!seen[volume]++, "a volume is repeated");
    }
    require(getchar() == EOF, "expected the end of the input");
    return 42;
}
