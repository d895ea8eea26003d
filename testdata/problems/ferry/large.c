#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    for (int crossing = 0; crossing < 50; crossing++) {
        int n = 20 + below(40), capacity = 1000 + below(9000);
        printf("%d %d\n", n, capacity);
        for (int i = 1; i <= n; i++) printf("%d%c", 1 + below(capacity), i < n ? ' ' : '\n');
    }
    printf("0 0\n");
}
