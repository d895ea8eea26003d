// Each suffix is compared with the word, and in a periodic one they agree for long.
#include <stdio.h>
char s[200001];
int main(void) {
  long total = 0;
  scanf("%s", s);
  for (int i = 1; s[i]; i++)
    for (int j = 0; s[i + j] == s[j]; j++) total++;
  printf("%ld\n", total);
}
