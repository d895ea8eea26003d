#include <stdio.h>

int main(void) {
    int length = 0, c;
    while ((c = getchar()) >= 'a' && c <= 'z') length++;
    int valid = length >= 1 && length <= 100000 && c == '\n' && getchar() == EOF;
    return valid ? 42 : 43;
}
