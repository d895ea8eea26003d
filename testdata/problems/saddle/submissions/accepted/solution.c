#include <stdio.h>

static int height[300][300], highest[300];

int main(void) {
    int rows, columns, passes = 0;
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            scanf("%d", &height[r][c]);
            if (height[r][c] > highest[c]) highest[c] = height[r][c];
        }
    for (int r = 0; r < rows; r++) {
        int lowest = 0;
        for (int c = 1; c < columns; c++)
            if (height[r][c] < height[r][lowest]) lowest = c;
        for (int c = 0; c < columns; c++)
            passes += height[r][c] == height[r][lowest] && height[r][c] == highest[c];
    }
    printf("%d\n", passes);
}
