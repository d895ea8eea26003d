// forks COUNT PROGRAM: the yardstick for starting processes. Forks, executes and waits COUNT times.
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  for (long left = std::strtol(argv[1], nullptr, 10); left > 0; --left) {
    lseek(STDIN_FILENO, 0, SEEK_SET);  // Each run reads the same input.
    const pid_t child = fork();
    if (child == 0) {
      execv(argv[2], argv + 2);
      _exit(127);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) return 1;
  }
}
