#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    int events = 2000, waiting = 0;
    printf("%d\n", events);
    while (events--) {
        int kind = waiting ? below(10) : 0;
        if (kind < 4) {
            printf("join %d\n", 1 + below(1000000));
            waiting++;
        } else if (kind < 7) {
            printf("serve\n");
            waiting--;
        } else {
            printf("ask %d\n", 1 + below(waiting));
        }
    }
}
