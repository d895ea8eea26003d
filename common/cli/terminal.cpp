#include "common/cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace joink::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Terminal terminal_of(Stream stream) {
  const int descriptor = static_cast<int>(stream);
  if (isatty(descriptor) == 0 || environment("TERM") == "dumb") return {};
  winsize size{};
  const bool measured = ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return {.interactive = true,
          .colour = environment("NO_COLOR").empty(),
          .width = measured ? size.ws_col : 80U};
}

}  // namespace joink::cli
