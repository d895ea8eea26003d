// The whole table is cleared for each case, however small that is.
#include <stdio.h>
#include <string.h>
int seen[1000001];
int main(void) {
  int t, n, a;
  for (scanf("%d", &t); t--;) {
    memset(seen, 0, sizeof seen);
    int different = 0;
    for (scanf("%d", &n); n--;) scanf("%d", &a), different += !seen[a]++;
    printf("%d\n", different);
  }
}
