#include "judge/package/plain/found_tests.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/icpc/data_tree.hpp"
#include "judge/package/plain/test_names.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

using Paths = std::set<fs::path>;

bool is_program_source(const fs::path& file) {
  static const Paths extensions = {".c",    ".cc", ".cpp", ".cs", ".cxx", ".d",  ".go", ".hs",
                                   ".java", ".js", ".kt",  ".ml", ".pas", ".py", ".rb", ".rs"};
  return extensions.contains(file.extension());
}

// A package, a build or an installed library may hold tests, but not this folder's.
bool is_foreign_folder(const fs::path& folder) {
  std::error_code unreadable;
  return is_package_folder(folder) || folder.filename() == "node_modules" ||
         std::ranges::any_of(std::array{"pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"},
                             [&](const char* mark) { return exists(folder / mark, unreadable); });
}

class Finder {
 public:
  Finder(const PackageFolder& folder, Warnings& warnings) : folder_(folder), warnings_(warnings) {}

  std::vector<FoundTest> find() && {
    walk({}, 0);
    for (const auto& [name, input] : inputs_) {
      const auto answer = answers_.find(name);
      tests_.push_back({.name = name,
                        .input = input,
                        .answer = answer == answers_.end() ? "" : answer->second.second,
                        .owner = owner_of(input)});
    }
    for (FoundTest& test : tests_) {
      if (test.saved && test.owner.empty()) test.owner = owner_of(test.input);
    }
    for (const auto& [name, answer] : answers_) {
      if (inputs_.contains(name) || std::ranges::none_of(name, is_digit)) continue;
      warn(folder_.place(answer.second), "it has no input, and is ignored", warnings_);
    }
    return std::move(tests_);
  }

 private:
  void walk(const fs::path& inner, std::size_t depth) {
    cli::throw_if_interrupted();
    const fs::path whole = folder_.path("") / inner;
    if (depth > max_data_depth || !entered_.insert(canonical(whole)).second) return;
    std::error_code failure;
    const Paths entries(fs::directory_iterator(whole, failure), {});
    if (failure) warn(folder_.place(inner), "it cannot be read: " + failure.message(), warnings_);
    count_ += entries.size();
    if (count_ > max_data_entries) {
      throw InputError({folder_.name()},
                       fmt::format("it has more than {} files", max_data_entries));
    }
    for (const fs::path& entry : entries) {
      const fs::path name = entry.filename();
      if (is_leftover(name) && name != ".cph" && name.extension() != ".prob") continue;
      if (!is_directory(entry, failure)) {
        add_file(inner / name, entry);
      } else if (!is_foreign_folder(entry) && !is_link_to_elsewhere(entry)) {
        walk(inner / name, depth + 1);
      }
    }
  }

  // A contestant links a library into the folder, and that may lie anywhere.
  bool is_link_to_elsewhere(const fs::path& entry) const try {
    if (is_symlink(entry)) {
      check_links(folder_.path(""), entry.lexically_relative(folder_.path("")));
    }
    return false;
  } catch (const InputError& refusal) {
    warn(Location{entry}, "no tests are taken from it: " + refusal.cause(), warnings_);
    return true;
  }

  void add_file(const fs::path& path, const fs::path& whole) {
    if (is_program_source(path)) {
      sources_.insert(fs::path(path).replace_extension());
      source_folders_.insert(path.parent_path());
    } else if (auto saved = read_saved_problem(whole, folder_.place(path))) {
      add_saved(path, std::move(*saved));
    } else if (const std::optional<TestFileName> name = test_file_name(path)) {
      if (is_compiled(whole)) return;
      if (name->is_input) {
        const auto [first, is_new] = inputs_.try_emplace(name->test, path);
        if (!is_new) refuse_twins(first->second, path);
      } else {
        const auto answer = std::pair(name->rank, path.string());
        auto& best = answers_.try_emplace(name->test, answer).first->second;
        if (best.first == answer.first && best != answer) refuse_twins(best.second, path);
        best = std::min(best, answer);
      }
    }
  }

  static bool is_compiled(const fs::path& file) {
    return is_regular_file(file) && Data::of_file(file).head(4) == "\177ELF";
  }

  // A name without a number may be that of a scratch file, of which a user can have several.
  void refuse_twins(const std::string& first, const fs::path& second) const {
    if (std::ranges::none_of(second.string(), is_digit)) return;
    throw InputError(folder_.place(second), "it has the same part in the same test as " +
                                                quote(first, 200) +
                                                "; rename or remove one of them");
  }

  void add_saved(const fs::path& path, SavedProblem saved) {
    FoundTest test{.name = fs::path(path).replace_extension(),
                   .input = path,
                   .saved = std::make_shared<SavedProblem>(std::move(saved))};
    const std::string name = path.filename();
    if (name.starts_with('.')) {
      const fs::path source = name.substr(1, name.rfind('_') - 1);
      test.name = test.owner = path.parent_path().parent_path() / source.stem();
    }
    tests_.push_back(std::move(test));
  }

  // CP Editor saves the tests of A.cpp as A_1.in and so on.
  fs::path owner_of(const fs::path& input) const {
    const std::string name = input.filename();
    fs::path source = input.parent_path() / name.substr(0, name.rfind('_'));
    if (sources_.contains(source)) return source;
    fs::path folder = input.parent_path();
    while (!folder.empty() && !source_folders_.contains(folder)) folder = folder.parent_path();
    return folder;
  }

  const PackageFolder& folder_;
  Warnings& warnings_;
  std::size_t count_ = 0;
  Paths entered_;
  Paths sources_;
  Paths source_folders_;
  std::map<std::string, std::string> inputs_;
  std::map<std::string, std::pair<int, std::string>> answers_;  // Each has its rank.
  std::vector<FoundTest> tests_;
};

void keep_own_tests(const PackageFolder& folder, const std::vector<std::string>& programs,
                    std::vector<FoundTest>& tests) {
  Paths owners;
  for (const FoundTest& test : tests) owners.insert(test.owner);
  owners.erase("");
  if (owners.size() < 2) return;
  std::set<Paths> choices;
  for (const std::string& program : programs) {
    const fs::path source = fs::relative(program, folder.path("")).replace_extension();
    Paths own = owners;
    std::erase_if(own, [&](const fs::path& owner) { return !is_within(source, owner); });
    if (!own.empty()) choices.insert(std::move(own));
  }
  if (choices.size() != 1) {
    throw InputError(
        {folder.name()},
        fmt::format("it has tests for several programs, such as {} and {}; judge one "
                    "of these at a time, or name a folder with one problem's tests",
                    quote(owners.begin()->string()), quote(owners.rbegin()->string())));
  }
  std::erase_if(tests, [&](const FoundTest& test) {
    return !test.owner.empty() && !choices.begin()->contains(test.owner);
  });
}

// A bare input.txt is where a contestant pastes an input, and output.txt is what came of it. Any
// other input without an answer is a stray file if it lies above all tests, or is only named
// like "input_format.txt".
void drop_strays(const PackageFolder& folder, std::vector<FoundTest>& tests, Warnings& warnings) {
  const auto is_scratch = [](const FoundTest& test) {
    return test.name.empty() || (test.name == test.owner && test.answer.empty() && !test.saved);
  };
  if (!std::ranges::all_of(tests, is_scratch)) std::erase_if(tests, is_scratch);
  Paths places;
  for (const FoundTest& test : tests) {
    if (test.saved || !test.answer.empty()) places.insert(fs::path(test.input).parent_path());
  }
  std::erase_if(tests, [&](const FoundTest& test) {
    if (places.empty() || test.saved || !test.answer.empty()) return false;
    const fs::path input = test.input;
    const bool is_above = !input.has_parent_path() && !places.contains("");
    if (!is_above && (input.extension() == ".in" || std::ranges::any_of(test.name, is_digit))) {
      return false;
    }
    warn(folder.place(test.input), "it has no expected output, and is ignored", warnings);
    return true;
  });
}

}  // namespace

std::vector<FoundTest> find_tests(const PackageFolder& folder,
                                  const std::vector<std::string>& programs, Warnings& warnings) {
  std::vector<FoundTest> tests = Finder(folder, warnings).find();
  keep_own_tests(folder, programs, tests);
  drop_strays(folder, tests, warnings);
  std::ranges::stable_sort(tests, in_natural_order, &FoundTest::name);
  return tests;
}

}  // namespace joink::judge
