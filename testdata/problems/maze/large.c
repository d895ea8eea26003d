#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    int n = 100;
    printf("%d %d\n", n, n);
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            int corner = r + c < 6 || r + c > 2 * n - 4;
            int wall = (c == 33 && r < 70) || (c == 66 && r > 30);
            putchar(wall || (!corner && below(5) == 0) ? '#' : '.');
        }
        putchar('\n');
    }
}
