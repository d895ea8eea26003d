#include <stdio.h>

enum { ROOM = 32 };
static int queue[ROOM];

int main(void) {
    int events, front = 0, back = 0;
    scanf("%d", &events);
    while (events--) {
        char kind[6];
        int k;
        scanf("%5s", kind);
        if (kind[0] == 'j') {
            scanf("%d", &queue[back++ % ROOM]);
        } else if (kind[0] == 's') {
            printf("%d\n", queue[front++ % ROOM]);
        } else {
            scanf("%d", &k);
            printf("%d\n", queue[(front + k - 1) % ROOM]);
        }
    }
}
