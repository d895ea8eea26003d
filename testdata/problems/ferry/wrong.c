#include <stdio.h>
#include <stdlib.h>

static int heaviest_first(const void *a, const void *b) {
    return *(const int *)b - *(const int *)a;
}

int main(void) {
    int n, capacity, weights[100];
    while (scanf("%d %d", &n, &capacity) == 2 && n > 0) {
        for (int i = 0; i < n; i++) scanf("%d", &weights[i]);
        qsort(weights, n, sizeof *weights, heaviest_first);
        int load = 0;
        for (int i = 0; i < n; i++)
            if (load + weights[i] <= capacity) load += weights[i];
        printf("%d\n", load);
    }
}
