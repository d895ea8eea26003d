#include <stdio.h>

static int place[100001];

static int reject(const char *feedback, const char *fault) {
    char path[4096];
    snprintf(path, sizeof path, "%s/judgemessage.txt", feedback);
    FILE *message = fopen(path, "w");
    if (message) fprintf(message, "%s\n", fault);
    return 43;
}

int main(int argc, char **argv) {
    FILE *input = argc > 3 ? fopen(argv[1], "r") : NULL;
    int n, m, a, b;
    if (!input || fscanf(input, "%d %d", &n, &m) != 2) return 1;
    for (int i = 1; i <= n; i++) {
        if (scanf("%d", &a) != 1 || a < 1 || a > n || place[a])
            return reject(argv[3], "The output does not list each chore once.");
        place[a] = i;
    }
    while (fscanf(input, "%d %d", &a, &b) == 2)
        if (place[a] > place[b]) return reject(argv[3], "The order breaks a rule.");
    char extra;
    return scanf(" %c", &extra) == 1 ? reject(argv[3], "The output is too long.") : 42;
}
