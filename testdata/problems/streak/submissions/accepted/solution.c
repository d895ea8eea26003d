#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    long long best = -1000000000, streak = 0;
    for (int i = 0; i < n; i++) {
        int profit;
        scanf("%d", &profit);
        if (streak < 0) streak = 0;
        streak += profit;
        if (streak > best) best = streak;
    }
    printf("%lld\n", best);
}
