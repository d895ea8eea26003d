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
        fprintf(stderr, "%s must be between %lld and %lld, but is %lld\n", name, low, high, value);
        exit(43);
    }
    return value;
}

int main(void) {
    int rows = number("rows", 1, 500, ' ');
    int columns = number("columns", 1, 500, '\n');
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= columns; c++) {
            int cell = getchar();
            require(cell == '.' || cell == '#', "a cell must be . or #");
            if (r + c == 2 || r + c == rows + columns)
                require(cell == '.', "the first and the last cell must be free");
        }
        require(getchar() == '\n', "expected the end of the row");
    }
    require(getchar() == EOF, "expected the end of the input");
    return 42;
}
