#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, nearest = 2000000000;
    scanf("%d", &n);
    while (n--) {
        int x, y;
        scanf("%d %d", &x, &y);
        if (abs(x) + abs(y) < nearest) nearest = abs(x) + abs(y);
    }
    printf("%d\n", nearest);
}
