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
    int rows = number(1, 300, ' ');
    int columns = number(1, 300, '\n');
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= columns; c++) number(0, 1000000000, c < columns ? ' ' : '\n');
    require(getchar() == EOF, "expected the end of the input");
    return 42;
}
