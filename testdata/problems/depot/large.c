#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    int n = 1000;
    printf("%d\n", n);
    while (n--)
        for (int axis = 0; axis < 2; axis++) {
            int distance = 500000001 + below(500000000);
            printf("%d%c", below(2) ? distance : -distance, axis ? '\n' : ' ');
        }
}
