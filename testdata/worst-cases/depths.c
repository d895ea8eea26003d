// Each vertex walks up to the root, which is far away only in a deep tree.
#include <stdio.h>
int parent[100001];
int main(void) {
  int n;
  long total = 0;
  scanf("%d", &n);
  for (int v = 2; v <= n; v++) {
    scanf("%d", &parent[v]);
    for (int u = v; u != 1; u = parent[u]) total++;
  }
  printf("%ld\n", total);
}
