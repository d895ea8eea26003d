#include <stdio.h>

static int shelf[100001], from[100000], to[100000];

int main(void) {
    int n, swaps = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &shelf[i]);
    for (int i = 1; i <= n; i++)
        if (shelf[i] != i) {
            int home = shelf[i];
            shelf[i] = shelf[home];
            shelf[home] = home;
            from[swaps] = i;
            to[swaps++] = home;
        }
    printf("%d\n", swaps);
    for (int i = 0; i < swaps; i++) printf("%d %d\n", from[i], to[i]);
}
