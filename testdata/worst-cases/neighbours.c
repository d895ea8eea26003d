// Each new edge looks through the earlier ones of its ends, and a star has many.
#include <stdio.h>
int first[100001], next[200002], end[200002], used;
int add(int from, int to) {
  int smaller = 0;
  for (int e = first[from]; e; e = next[e]) smaller += end[e] < to;
  end[++used] = to, next[used] = first[from], first[from] = used;
  return smaller;
}
int main(void) {
  int n, u, v;
  long total = 0;
  scanf("%d", &n);
  while (--n) scanf("%d %d", &u, &v), total += add(u, v), total += add(v, u);
  printf("%ld\n", total);
}
