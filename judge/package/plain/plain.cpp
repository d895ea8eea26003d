#include "judge/package/plain/plain.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/source.hpp"
#include "common/text/words.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/package/plain/found_tests.hpp"
#include "judge/package/plain/test_names.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// Nothing states a limit on output, and a right answer may be far larger than ICPC's 8 MiB.
constexpr std::int64_t plain_output_mib = 256;

// Its tests alone would be judged without its checker.
void refuse_broken_package(const PackageFolder& folder) {
  for (const char* part : {"data/secret", "submissions/accepted", "output_validator",
                           "output_validators", "input_validators"}) {
    if (!is_directory(folder.path(part))) continue;
    throw InputError({folder.name()},
                     fmt::format("it has no problem.yaml, although it has a package's {}/", part));
  }
}

class PlainReader {
 public:
  explicit PlainReader(Package& package) : package_(package) {}

  void add(const FoundTest& found) {
    check_links(package_.folder.path(""), found.input);
    if (found.saved) {
      add_saved(found);
      return;
    }
    const std::string answer = found.answer.empty()
                                   ? fs::path(found.input).replace_extension(".ans").string()
                                   : found.answer;
    check_links(package_.folder.path(""), answer);
    add_test(found, found.name.empty() ? "1" : found.name, decoded(found.input), decoded(answer));
  }

  void finish() {
    const auto arguments = std::make_shared<const TestArguments>(arguments_);
    for (const std::string name : {"sample", "secret"}) {
      Group group{.name = name, .first = package_.tests.size()};
      for (Test& test : tests_[name]) {
        test.arguments = arguments;
        package_.tests.push_back(std::move(test));
      }
      package_.root.end = group.end = package_.tests.size();
      package_.arguments_by_folder[name] = arguments;
      if (group.end > group.first) package_.root.groups.push_back(std::move(group));
    }
  }

 private:
  void add_test(const FoundTest& found, const std::string& name, const std::string& input,
                const std::string& answer) {
    const std::string group = names_sample(found.input) ? "sample" : "secret";
    const std::string whole = name.starts_with(group + "/") ? name : group + "/" + name;
    std::string unique = whole;
    for (int number = 2; !names_.insert(unique).second; ++number) {
      unique = fmt::format("{}-{}", whole, number);
    }
    tests_[group].push_back(
        {.name = unique, .group = group, .paths = {{".in", input}, {".ans", answer}}});
  }

  void add_saved(const FoundTest& found) {
    const SavedProblem& saved = *found.saved;
    const Location where = package_.folder.place(found.input);
    take_settings(saved, where);
    for (std::size_t i = 0; i < saved.tests.size(); ++i) {
      const auto& [input, output] = saved.tests[i];
      if (trim(output).empty() && !saved.interactive) {
        warn(where, fmt::format("test {} has no expected output, and is ignored", i + 1),
             package_.warnings);
      } else {
        add_test(found, fmt::format("{}-{}", found.name, i + 1), kept(input), kept(output));
      }
    }
  }

  void take_settings(const SavedProblem& saved, const Location& where) {
    Metadata& metadata = package_.metadata;
    if (!metadata.name.empty() && metadata.name != saved.name) {
      throw InputError(where, "this folder also has the problem " + quote(metadata.name) +
                                  "; name the file of one of them as the package");
    }
    metadata.name = saved.name;
    metadata.interactive = saved.interactive;
    metadata.has_time_limit = saved.time_limit.has_value();
    metadata.limits.time = saved.time_limit.value_or(metadata.limits.time);
    metadata.limits.memory_mib = saved.memory_mib.value_or(metadata.limits.memory_mib);
    arguments_ = {.input_file = saved.input_file, .output_file = saved.output_file};
    if (saved.has_checker) {
      warn(where, "its checker is not used, unless --checker names it", package_.warnings);
    }
  }

  // Notepad and PowerShell save text with a byte-order mark, which no program expects.
  std::string decoded(const std::string& file) {
    const fs::path path = package_.folder.path(file);
    if (!is_regular_file(path)) return file;
    const auto [text, encoding] = decode(open_source(absolute(path)));
    return encoding == Encoding::Plain ? file : kept(read_all(text, max_test_file_bytes));
  }

  std::string kept(const std::string& text) {
    if (!package_.generated_tests) package_.generated_tests = std::make_shared<TemporaryFolder>();
    const std::string name = std::to_string(++kept_count_);
    write_one_file(package_.generated_tests->path(), name, Data(text));
    return package_.generated_tests->path() / name;
  }

  Package& package_;
  TestArguments arguments_;
  std::map<std::string, std::vector<Test>> tests_;  // The key is the group.
  std::set<std::string> names_;
  std::size_t kept_count_ = 0;
};

std::optional<fs::path> constraints_near(const fs::path& path, const PackageFolder& folder) {
  const fs::path beside = is_directory(path) ? path / ".." : path.parent_path();
  for (const fs::path& place : {folder.path(""), beside}) {
    if (is_regular_file(place / "constraints.txt")) return place / "constraints.txt";
  }
  return std::nullopt;
}

}  // namespace

Package open_plain_package(const fs::path& path, PackageFolder folder,
                           const std::vector<std::string>& programs) {
  Package package{.folder = std::move(folder),
                  .metadata = {.package_format = PackageFormat::Plain,
                               .policies = {.finds_files_by_folder = false,
                                            .tests_may_have_crlf = true,
                                            .is_tests_alone = true},
                               .limits = {.output_mib = plain_output_mib}}};
  PlainReader reader(package);
  if (const auto saved = read_saved_problem(path, {path})) {
    reader.add({.name = "test",
                .input = path.filename(),
                .saved = std::make_shared<SavedProblem>(*saved)});
  } else if (!may_be_saved_problem(path)) {
    refuse_broken_package(package.folder);
    for (const FoundTest& test : find_tests(package.folder, programs, package.warnings)) {
      reader.add(test);
    }
  }
  reader.finish();
  package.constraints = constraints_near(path, package.folder);
  if (package.tests.empty() && !package.constraints) {
    throw InputError({path},
                     "this is not a problem package: it has no problem.yaml, nor Polygon's "
                     "problem.xml, nor tests such as 1.in with 1.out");
  }
  if (package.metadata.name.empty()) package.metadata.name = weakly_canonical(path).filename();
  return package;
}

}  // namespace joink::judge
