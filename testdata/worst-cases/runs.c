// Each number looks back over the run of its equals, and runs are short by chance.
#include <stdio.h>
int a[100000];
int main(void) {
  int n;
  long pairs = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    scanf("%d", &a[i]);
    for (int j = i; j > 0 && a[j - 1] == a[i]; j--) pairs++;
  }
  printf("%ld\n", pairs);
}
