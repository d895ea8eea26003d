// Judges an output. If your problem has only one right answer, delete this folder: outputs are then
// compared with the answers, word by word.
//
// Usage: check INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
// Exits with 42 if the output is right, with 43 if it is wrong, and with 1 if the jury is.
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

constexpr int accepted = 42, wrong_answer = 43, jury_error = 1;
std::string feedback_folder;

[[noreturn]] void finish(int status, const std::string& message) {
  std::ofstream(feedback_folder + "/judgemessage.txt") << message << '\n';
  if (status == jury_error) std::cerr << message << '\n';
  std::exit(status);
}

// Returns whether the text names two planks that span the stream, or says "impossible".
// Anything else ends the program with the status `blame`.
bool finds_bridge(std::istream& text, const std::vector<long long>& lengths, long long width,
                  int blame) {
  std::string word;
  const bool gives_up = std::isalpha((text >> std::ws).peek());
  if (gives_up) {
    text >> word;
    for (char& letter : word) letter = std::tolower(static_cast<unsigned char>(letter));
    if (word != "impossible") finish(blame, "expected 'impossible'");
  } else {
    const long long n = lengths.size();
    long long i = 0, j = 0;
    if (!(text >> i >> j)) finish(blame, "expected two numbers, or 'impossible'");
    if (i < 1 || i > n || j < 1 || j > n) finish(blame, "there is no such plank");
    if (i == j) finish(blame, "the same plank is used twice");
    if (lengths[i - 1] + lengths[j - 1] != width) finish(blame, "the planks do not span the stream");
  }
  if (text >> word) finish(blame, "the output goes on after the answer");
  return !gives_up;
}

int main(int, char** argv) {
  std::ifstream input(argv[1]), answer(argv[2]);
  feedback_folder = argv[3];

  long long n = 0, width = 0;
  input >> n >> width;
  std::vector<long long> lengths(n);
  for (long long& length : lengths) input >> length;

  const bool jury_finds = finds_bridge(answer, lengths, width, jury_error);
  const bool team_finds = finds_bridge(std::cin, lengths, width, wrong_answer);
  if (jury_finds && !team_finds) finish(wrong_answer, "it is possible");
  if (team_finds && !jury_finds) finish(jury_error, "the output is better than the answer");
  finish(accepted, "right");
}
