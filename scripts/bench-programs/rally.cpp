// Measures round trips between two processes, each of which is this program.
//   rally                     sends back each byte that it reads, as a submission
//   rally COUNT_FILE ...      sends a byte and waits for it COUNT times, as an ICPC interactor
//   rally --bare COUNT_FILE   does both, on a pair of pipes and with no judge
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <string_view>

namespace {

int send_back(int in, int out) {
  for (char ball = 0; read(in, &ball, 1) == 1;) {
    if (write(out, &ball, 1) != 1) return 1;
  }
  return 0;
}

bool serve(const char* count_file, int in, int out) {
  long left = 0;
  std::ifstream(count_file) >> left;
  for (char ball = '\n'; left > 0; --left) {
    if (write(out, &ball, 1) != 1 || read(in, &ball, 1) != 1) return false;
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 1) return send_back(STDIN_FILENO, STDOUT_FILENO);
  if (std::string_view(argv[1]) != "--bare") {
    return serve(argv[1], STDIN_FILENO, STDOUT_FILENO) ? 42 : 43;
  }
  std::array<int, 2> there{};
  std::array<int, 2> back{};
  if (argc != 3 || pipe(there.data()) != 0 || pipe(back.data()) != 0) return 2;
  const pid_t child = fork();
  if (child == 0) {
    close(there[1]);
    return send_back(there[0], back[1]);
  }
  const bool served = child > 0 && serve(argv[2], back[0], there[1]);
  close(there[1]);
  return served && wait(nullptr) == child ? 0 : 1;
}
