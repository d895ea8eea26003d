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

static void expect(const char *text) {
    while (*text) require(getchar() == *text++, "expected join, serve or ask");
}

int main(void) {
    int events = number("q", 1, 100000, '\n'), waiting = 0;
    while (events--) {
        int first = ungetc(getchar(), stdin);
        if (first == 'j') {
            expect("join ");
            number("x", 1, 1000000000, '\n');
            waiting++;
        } else if (first == 's') {
            expect("serve\n");
            require(waiting-- > 0, "nobody is waiting");
        } else {
            expect("ask ");
            number("k", 1, waiting, '\n');
        }
    }
    require(getchar() == EOF, "expected the end of the input");
    return 42;
}
