#include <stdio.h>

static int first[100001], next[200001], target[200001], edges, longest;

static void link(int from, int to) {
    target[++edges] = to;
    next[edges] = first[from];
    first[from] = edges;
}

static int height(int hut, int parent) {
    int tallest = 0;
    for (int e = first[hut]; e; e = next[e]) {
        if (target[e] == parent) continue;
        int branch = 1 + height(target[e], hut);
        if (hut == 1 && tallest + branch > longest) longest = tallest + branch;
        if (branch > tallest) tallest = branch;
    }
    return tallest;
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        link(a, b);
        link(b, a);
    }
    height(1, 0);
    printf("%d\n", longest);
}
