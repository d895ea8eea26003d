#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    int n = 3000, shelf[3001] = {0};
    for (int i = 1; i <= n; i++) {
        int j = 1 + below(i);
        shelf[i] = shelf[j];
        shelf[j] = i;
    }
    printf("%d\n", n);
    for (int i = 1; i <= n; i++) printf("%d%c", shelf[i], i < n ? ' ' : '\n');
}
