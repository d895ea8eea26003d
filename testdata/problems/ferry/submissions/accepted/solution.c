#include <stdio.h>

int main(void) {
    int n, capacity;
    while (scanf("%d %d", &n, &capacity) == 2 && n > 0) {
        char possible[10001] = {1};
        for (int i = 0; i < n; i++) {
            int weight;
            scanf("%d", &weight);
            for (int load = capacity; load >= weight; load--)
                possible[load] |= possible[load - weight];
        }
        while (!possible[capacity]) capacity--;
        printf("%d\n", capacity);
    }
}
