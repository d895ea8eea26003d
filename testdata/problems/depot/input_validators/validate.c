#include <stdio.h>
#include <stdlib.h>

static void require(int holds) {
    if (!holds) exit(43);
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
    require(digits > 0 && (first != '0' || (digits == 1 && !negative)));
    require(low <= value && value <= high && c == after);
    return value;
}

int main(void) {
    int n = number(1, 100000, '\n');
    while (n--) {
        number(-1000000000, 1000000000, ' ');
        number(-1000000000, 1000000000, '\n');
    }
    require(getchar() == EOF);
    return 42;
}
