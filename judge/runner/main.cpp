// joink-runner starts and measures programs for the judge. It is a program of its own, and a small
// one, because a child's peak memory starts from that of its parent.
//   joink-runner          inside bubblewrap
//   joink-runner FOLDER   without a sandbox, keeping its files under FOLDER
#include <cstdio>
#include <exception>

#include "judge/runner/serve.hpp"

int main(int argc, char** argv) try {
  if (argc > 1) {
    joink::judge::serve_exposed(argv[1]);
  } else {
    joink::judge::serve_isolated();
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "joink-runner: cannot %s\n", error.what());
  return 1;
}
