#include "classroom/counterexample.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/installation.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "judge/process/child.hpp"
#include "judge/process/memory_file.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

constexpr const char* search_seconds = "5";
constexpr std::size_t most_input_bytes = 2000;

std::string between_blanks(const std::string& text) {
  return fmt::format(" {} ", fmt::join(split_words(text), " "));
}

}  // namespace

CounterexampleSearch::CounterexampleSearch(const Findings& findings, std::string package,
                                           std::vector<std::string> options)
    : findings_(findings), package_(std::move(package)), options_(std::move(options)) {}

std::string CounterexampleSearch::command_for(const GradebookRow& row) const {
  const bool is_one_file = row.program.files.size() == 1;
  std::string command = "joink-stress find " +
                        (is_one_file ? shell_word("./" + fs::path(row.file).filename().string())
                                     : ". --whole-folders");
  if (!package_.empty()) {
    command += " --package=" + shell_word(fs::canonical(package_).filename().string());
  }
  for (const std::string& option : options_) {
    if (!option.starts_with("--languages=") && !option.starts_with("--jobs=")) {
      command += " " + shell_word(option);
    }
  }
  return command;
}

std::string CounterexampleSearch::find(const GradebookRow& row) const {
  const TemporaryFolder folder;
  const fs::path sources = folder.path() / "program";
  const fs::path input = folder.path() / "input";
  fs::create_directory(sources);
  write_file_set(sources, row.program.files);
  const std::string program = row.program.files.size() == 1 ? sources / row.program.entry : sources;
  fs::permissions(program, fs::perms::owner_all);
  std::vector<std::string> common = {program, "--whole-folders", "--samples-only"};
  if (!row.program.language.empty()) common.push_back("--language=" + row.program.language);
  const auto run = [&](const std::string& verb, std::vector<std::string> words) {
    words.insert(words.begin(), common.begin(), common.end());
    words.insert(words.begin(), verb);
    return run_stress(std::move(words));
  };
  run("find", {"--out", input, "--seconds", search_seconds, "--shrink-seconds", search_seconds});
  if (!exists(input) || file_size(input) > most_input_bytes ||
      shows_a_secret_test(read_file(input))) {
    return "";
  }
  std::string account = run("replay", {input});
  account.erase(0, (escape(program) + ": ").size());
  return account.starts_with("passed") || account.starts_with("no verdict") ? "" : account;
}

// Returns what it prints. It always prints a result, unless it could not do its job.
std::string CounterexampleSearch::run_stress(std::vector<std::string> words) const {
  words.insert(words.begin(), stress_program());
  words.insert(words.end(), options_.begin(), options_.end());
  if (!package_.empty()) words.push_back("--package=" + fs::absolute(package_).string());
  const Descriptor nothing = empty_memory_file();
  const Descriptor out = empty_memory_file();
  const Descriptor err = empty_memory_file();
  Child(words, users_environment(), {nothing.get(), out.get(), err.get()}).wait();
  std::string result = read_memory_file(out);
  if (result.empty()) throw Error(std::string(trim(read_memory_file(err))));
  return result;
}

// A search may come upon a small secret test by chance.
bool CounterexampleSearch::shows_a_secret_test(const std::string& input) const {
  const std::string words = between_blanks(input);
  return std::ranges::any_of(findings_.package.tests, [&](const Test& test) {
    const fs::path file = findings_.package.file(test, ".in");
    return !test.name.starts_with("sample/") && file_size(file) <= 2 * most_input_bytes &&
           words == between_blanks(read_file(file));
  });
}

}  // namespace joink::judge
