#include <stdio.h>

static char unpaired[100001];

int main(void) {
    int drawers;
    scanf("%d", &drawers);
    while (drawers--) {
        int n, pairs = 0;
        scanf("%d", &n);
        for (int colour = 1; colour <= n; colour++) unpaired[colour] = 0;
        for (int i = 0; i < n; i++) {
            int colour;
            scanf("%d", &colour);
            pairs += unpaired[colour];
            unpaired[colour] ^= 1;
        }
        printf("%d\n", pairs);
    }
}
