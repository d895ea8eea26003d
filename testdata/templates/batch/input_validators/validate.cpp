// Reads an input on standard input. Exits with 42 if it is valid, and otherwise with 43.
#include <cstdio>
#include <cstdlib>
#include <string>

void require(bool condition, const std::string& complaint) {
  if (condition) return;
  std::fprintf(stderr, "%s\n", complaint.c_str());
  std::exit(43);
}

// Reads an integer from `low` to `high`, and the one character that must follow it.
long long read_integer(const std::string& name, long long low, long long high, char end) {
  std::string word;
  int next = std::getchar();
  for (; next > ' '; next = std::getchar()) word += static_cast<char>(next);
  const long long value = std::strtoll(word.c_str(), nullptr, 10);
  require(word == std::to_string(value), name + " is not an integer");
  require(low <= value && value <= high, name + " is out of range");
  require(next == end, name + " must be followed by a " + (end == ' ' ? "space" : "line break"));
  return value;
}

int main() {
  const long long n = read_integer("n", 2, 100'000, ' ');
  read_integer("w", 2, 2'000'000'000, '\n');
  for (long long i = 1; i <= n; ++i) {
    read_integer("a_" + std::to_string(i), 1, 1'000'000'000, i < n ? ' ' : '\n');
  }
  require(std::getchar() == EOF, "the input goes on after its last line");
  return 42;
}
