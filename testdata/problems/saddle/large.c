#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    int rows = 50, columns = 60;
    printf("%d %d\n", rows, columns);
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= columns; c++) {
            int height = r == 31 ? 500001 + below(499999) : below(500000);
            if (r == 31 && (c == 17 || c == 44)) height = 500000;
            printf("%d%c", height, c < columns ? ' ' : '\n');
        }
}
