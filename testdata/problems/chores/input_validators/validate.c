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

static int first[100001], next[100001], target[100001], waits[100001], order[100000];

int main(void) {
    int n = number(1, 100000, ' ');
    int m = number(0, 100000, '\n');
    for (int e = 1; e <= m; e++) {
        int a = number(1, n, ' ');
        target[e] = number(1, n, '\n');
        next[e] = first[a];
        first[a] = e;
        waits[target[e]]++;
    }
    int done = 0;
    for (int v = 1; v <= n; v++)
        if (!waits[v]) order[done++] = v;
    for (int i = 0; i < done; i++)
        for (int e = first[order[i]]; e; e = next[e])
            if (--waits[target[e]] == 0) order[done++] = target[e];
    require(done == n, "the rules have a cycle");
    require(getchar() == EOF, "expected the end of the input");
    return 42;
}
