#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    printf("40\n");
    for (int drawer = 0; drawer < 40; drawer++) {
        int n = 30 + below(60);
        printf("%d\n", n);
        for (int i = 1; i <= n; i++) printf("%d%c", 1 + below(5000), i < n ? ' ' : '\n');
    }
}
