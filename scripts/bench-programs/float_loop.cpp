// Compares two files of real numbers within 1e-6, as plainly and quickly as one would by hand.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <string>

namespace {

std::string contents_of(const char* path) {
  std::string text(std::filesystem::file_size(path), ' ');
  std::ifstream(path).read(text.data(), static_cast<std::streamsize>(text.size()));
  return text;
}

}  // namespace

int main(int /*count*/, char** arguments) {
  const std::string output = contents_of(arguments[1]);
  const std::string answer = contents_of(arguments[2]);
  const char* given = output.data();
  for (const char* wanted = answer.data(); wanted < answer.data() + answer.size();) {
    double one = 0;
    double other = 0;
    given = std::from_chars(given, output.data() + output.size(), one).ptr + 1;
    wanted = std::from_chars(wanted, answer.data() + answer.size(), other).ptr + 1;
    if (std::abs(one - other) > 1e-6 * std::max(1.0, std::abs(other))) return 1;
  }
  return 0;
}
