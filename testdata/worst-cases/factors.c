// Trial division ends at the first factor, which most numbers have early.
#include <stdio.h>
int main(void) {
  int n, a;
  long total = 0;
  for (scanf("%d", &n); n--;) {
    scanf("%d", &a);
    int d = 2;
    while (d * d <= a && a % d) d++;
    total += d;
  }
  printf("%ld\n", total);
}
