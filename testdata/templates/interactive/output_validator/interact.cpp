// Plays the librarian. What it prints goes to the submission, and what it reads comes from there.
//
// Usage: interact INPUT ANSWER FEEDBACK_FOLDER
// Exits with 42 if the submission is right, and with 43 if it is wrong.
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

constexpr int accepted = 42, wrong_answer = 43;
constexpr int most_questions = 30;
std::string feedback_folder;

[[noreturn]] void finish(int status, const std::string& message) {
  std::ofstream(feedback_folder + "/judgemessage.txt") << message << '\n';
  std::exit(status);
}

int main(int, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);  // The submission may exit while we are writing to it.
  std::ifstream input(argv[1]);
  feedback_folder = argv[3];

  long long pages = 0, bookmark = 0;
  input >> pages >> bookmark;
  std::cout << pages << std::endl;

  for (int question = 1; question <= most_questions; ++question) {
    long long page = 0;
    if (!(std::cin >> page)) finish(wrong_answer, "expected a page");
    if (page < 1 || page > pages) finish(wrong_answer, "the book has no such page");
    if (page != bookmark) {
      std::cout << (bookmark < page ? "earlier" : "later") << std::endl;
      continue;
    }
    std::cout << "found" << std::endl;
    if (std::string word; std::cin >> word) finish(wrong_answer, "the output goes on after 'found'");
    finish(accepted, "found with question " + std::to_string(question));
  }
  finish(wrong_answer, "too many questions");
}
