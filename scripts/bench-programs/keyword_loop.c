/* Checks by hand that the input is one line of the words UP, DOWN, LEFT and RIGHT. */
#include <stdio.h>
#include <string.h>

int main(void) {
  static char text[1 << 26];
  const size_t size = fread(text, 1, sizeof text - 1, stdin);
  const char* at = text;
  for (;;) {
    if (strncmp(at, "UP", 2) == 0) {
      at += 2;
    } else if (strncmp(at, "DOWN", 4) == 0 || strncmp(at, "LEFT", 4) == 0) {
      at += 4;
    } else if (strncmp(at, "RIGHT", 5) == 0) {
      at += 5;
    } else {
      return *at == '\n' && at + 1 == text + size ? 42 : 43;
    }
  }
}
