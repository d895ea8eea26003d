#include <stdio.h>

static unsigned long long state = 1;

static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (state >> 33) % bound;
}

int main(void) {
    for (int i = 0; i < 20000; i++) putchar("ccooat"[below(6)]);
    putchar('\n');
}
