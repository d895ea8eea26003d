// Rounds of Bellman-Ford go on until nothing changes. A long path in a bad order needs many.
#include <stdio.h>
int u[50000], v[50000], reached[50001];
int main(void) {
  int n, rounds = 0;
  scanf("%d", &n);
  for (int i = 1; i < n; i++) scanf("%d %d", &u[i], &v[i]);
  reached[1] = 1;
  for (int changed = 1; changed; rounds++) {
    changed = 0;
    for (int i = 1; i < n; i++)
      if (reached[u[i]] != reached[v[i]]) reached[u[i]] = reached[v[i]] = changed = 1;
  }
  printf("%d\n", rounds);
}
