#include <stdio.h>

static char word[100001];

int main(void) {
    scanf("%s", word);
    int count = 0, matched = 0;
    for (int i = 0; word[i]; i++) {
        if (word[i] == "cocoa"[matched])
            matched++;
        else
            matched = word[i] == 'c';
        if (matched == 5) {
            count++;
            matched = 0;
        }
    }
    printf("%d\n", count);
}
