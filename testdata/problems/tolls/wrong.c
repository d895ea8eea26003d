#include <stdio.h>

static int toll[1001][1001];
static long long cost[1001];
static char reached[1001], settled[1001];

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    while (m--) {
        int a, b;
        scanf("%d %d", &a, &b);
        scanf("%d", &toll[a][b]);
        toll[b][a] = toll[a][b];
    }
    reached[1] = 1;
    for (int round = 0; round < n; round++) {
        int town = 0;
        for (int v = 1; v <= n; v++)
            if (reached[v] && !settled[v] && (!town || cost[v] < cost[town])) town = v;
        settled[town] = 1;
        for (int v = 1; v <= n; v++)
            if (toll[town][v] && !reached[v]) {
                reached[v] = 1;
                cost[v] = cost[town] + toll[town][v];
            }
    }
    printf("%lld\n", cost[n]);
}
