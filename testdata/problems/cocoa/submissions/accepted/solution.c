#include <stdio.h>
#include <string.h>

static char word[100001];

int main(void) {
    scanf("%s", word);
    int count = 0;
    for (int i = 0; word[i]; i++) count += strncmp(word + i, "cocoa", 5) == 0;
    printf("%d\n", count);
}
