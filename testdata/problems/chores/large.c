#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    int n = 1000, m = 2500, chore[1000] = {0};
    for (int i = 0; i < n; i++) {
        int j = below(i + 1);
        chore[i] = chore[j];
        chore[j] = i + 1;
    }
    printf("%d %d\n", n, m);
    while (m--) {
        int later = 1 + below(n - 1);
        printf("%d %d\n", chore[below(later)], chore[later]);
    }
}
