#include <stdio.h>

static unsigned long long state = 3;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    static char joined[501][501];
    int n = 500, m = 1500;
    printf("%d %d\n", n, m);
    for (int roads = 0; roads < m;) {
        int a = roads < n - 1 ? roads + 2 : 2 + below(n - 1);
        int b = 1 + below(a - 1);
        if (joined[a][b]) continue;
        joined[a][b] = 1;
        printf("%d %d %d\n", a, b, 1 + below(1000000));
        roads++;
    }
}
