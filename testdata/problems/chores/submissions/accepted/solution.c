#include <stdio.h>

static int first[100001], next[100001], target[100001], waits[100001], order[100000];

int main(void) {
    int n, m, done = 0;
    scanf("%d %d", &n, &m);
    for (int e = 1; e <= m; e++) {
        int a;
        scanf("%d %d", &a, &target[e]);
        next[e] = first[a];
        first[a] = e;
        waits[target[e]]++;
    }
    for (int v = 1; v <= n; v++)
        if (!waits[v]) order[done++] = v;
    for (int i = 0; i < done; i++)
        for (int e = first[order[i]]; e; e = next[e])
            if (--waits[target[e]] == 0) order[done++] = target[e];
    for (int i = 0; i < n; i++) printf("%d%c", order[i], i + 1 < n ? ' ' : '\n');
}
