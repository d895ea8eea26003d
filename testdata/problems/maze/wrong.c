#include <stdio.h>

static char maze[502][503];
static int steps[502][502], queue[250000][2], queued;

static void visit(int r, int c, int distance) {
    if (maze[r][c] != '.') return;
    maze[r][c] = '#';
    steps[r][c] = distance;
    queue[queued][0] = r;
    queue[queued++][1] = c;
}

int main(void) {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    for (int r = 1; r <= rows; r++) scanf("%s", maze[r] + 1);
    steps[rows][columns] = -1;
    visit(1, 1, 0);
    for (int i = 0; i < queued; i++) {
        int r = queue[i][0], c = queue[i][1];
        visit(r + 1, c, steps[r][c] + 1);
        visit(r, c + 1, steps[r][c] + 1);
        visit(r, c - 1, steps[r][c] + 1);
    }
    printf("%d\n", steps[rows][columns]);
}
