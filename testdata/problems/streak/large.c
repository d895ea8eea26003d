#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    int n = 2000;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++) printf("%d%c", below(30000000) - 10000000, i < n ? ' ' : '\n');
}
