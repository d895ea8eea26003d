#include <stdio.h>

static int shelf[100001];

int main(int argc, char **argv) {
    FILE *input = argc > 1 ? fopen(argv[1], "r") : NULL;
    int n, swaps;
    if (!input || fscanf(input, "%d", &n) != 1) return 1;
    for (int i = 1; i <= n; i++) fscanf(input, "%d", &shelf[i]);
    if (scanf("%d", &swaps) != 1 || swaps < 0 || swaps > n) return 43;
    while (swaps--) {
        int a, b;
        if (scanf("%d %d", &a, &b) != 2 || a < 1 || a > n || b < 1 || b > n) return 43;
        int volume = shelf[a];
        shelf[a] = shelf[b];
        shelf[b] = volume;
    }
    for (int i = 1; i <= n; i++)
        if (shelf[i] != i) return 43;
    char extra;
    return scanf(" %c", &extra) == 1 ? 43 : 42;
}
