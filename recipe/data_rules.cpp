#include "recipe/data_rules.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "recipe/settings_text.hpp"

namespace joink::recipe {
namespace {

constexpr std::size_t max_tests = 100'000;

// Tests are numbered through these in this order. The plurals and "bad" are older spellings.
constexpr std::array top_folders = {"sample",
                                    "secret",
                                    "invalid_output",
                                    "invalid_outputs",
                                    "invalid_answer",
                                    "invalid_answers",
                                    "invalid_input",
                                    "invalid_inputs",
                                    "bad",
                                    "valid_output",
                                    "valid_outputs",
                                    "testing_tool_test",
                                    "fuzz"};

bool is_numbered(const Yaml& folder) {
  const Yaml* const data = folder.find("data");
  return data != nullptr && data->kind() == Yaml::Kind::List;
}

std::size_t count_numbered_tests(const Yaml& folder) {
  std::size_t total = 0;
  for (const Yaml* member : members_of(folder)) {
    if (!is_test_entry(*member)) {
      total += count_numbered_tests(*member);
    } else if (is_numbered(folder)) {
      total += std::max<std::size_t>(counts_of(*member).size(), 1);
    }
  }
  return total;
}

std::string numbered(std::size_t number, std::size_t last, const std::string& key) {
  return fmt::format("{:0{}}{}{}", number, fmt::formatted_size("{}", last), key.empty() ? "" : "-",
                     key);
}

// Counts that leave no gap are padded to one width.
std::string count_suffix(const std::vector<std::int64_t>& counts, std::size_t index) {
  if (counts.empty()) return "";
  const auto [low, high] = std::ranges::minmax(counts);
  const std::size_t width =
      std::max(fmt::formatted_size("{}", low), fmt::formatted_size("{}", high));
  return fmt::format("-{:0{}}", counts[index], high - low < std::ssize(counts) ? width : 1);
}

std::string path_of(const std::string& folder, const std::string& name, const Yaml& entry) {
  if (name.empty()) entry.fail("only the members of a list, which are numbered, may have no name");
  if (name.find('/') != std::string::npos || !judge::is_allowed_path(name) || name.size() > 200 ||
      name.ends_with(".in") || name == "test_group" || name == "testdata") {
    entry.fail(quote(name) +
               " cannot name a test or a folder; use a-z, A-Z, 0-9, '_' and '-', and no extension");
  }
  return folder + "/" + name;
}

bool gives_same_files(const TestRule& one, const TestRule& other) {
  return !one.command || (!one.command->uses_seed() && one.command->text == other.command->text);
}

class RulesReader {
 public:
  RulesReader(const judge::Metadata& metadata, judge::Warnings& warnings)
      : metadata_(metadata), warnings_(warnings) {}

  DataRules read(const Yaml& root) {
    last_number_ = count_numbered_tests(root);
    rules_.settings =
        read_generation_settings(root, {},
                                 {"data", "test_group.yaml", "testdata.yaml", "generators",
                                  "version", "parallel", "gitignore_generated"},
                                 warnings_);
    if (const Yaml* generators = root.find("generators")) read_generators(*generators);
    read_group_files(root, "");
    if (const Yaml* data = root.find("data")) read_top_folders(*data);
    return std::move(rules_);
  }

 private:
  // The tests of an entry follow each other, from `first` up to `end`.
  struct Span {
    std::size_t first;
    std::size_t end;
  };

  void read_generators(const Yaml& generators) {
    for (const Yaml& generator : generators.entries()) {
      if (generator.items().empty()) generator.expected("a list of files");
      for (const Yaml& file : generator.items()) {
        rules_.generator_files[generator.key()].push_back(file.text());
      }
    }
  }

  void read_top_folders(const Yaml& data) {
    for (const Yaml& folder : data.entries()) {
      if (std::ranges::count(top_folders, folder.key()) > 0) continue;
      judge::warn(folder,
                  quote(folder.key()) + " is ignored, since the format has no such folder of data" +
                      suggest(folder.key(), {top_folders.begin(), top_folders.end()}),
                  warnings_);
    }
    for (const char* name : top_folders) {
      if (const Yaml* folder = data.find(name)) read_folder(*folder, name, rules_.settings);
    }
  }

  void read_group_files(const Yaml& folder, const std::string& prefix) {
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      const Yaml* const settings = folder.find(name);
      if (settings == nullptr || settings->entries().empty()) continue;
      rules_.group_files[prefix + name] = settings_text(*settings);
    }
  }

  void read_folder(const Yaml& folder, const std::string& path,
                   const GenerationSettings& inherited) {
    const GenerationSettings settings = read_generation_settings(
        folder, inherited, {"data", "include", "test_group.yaml", "testdata.yaml"}, warnings_);
    read_group_files(folder, path + "/");
    const std::vector<TestRule> included = included_tests(folder, path);
    const std::size_t first = rules_.tests.size();
    const std::vector<const Yaml*> members = members_of(folder);
    const std::size_t folders =
        std::ranges::count_if(members, [](const Yaml* member) { return !is_test_entry(*member); });
    std::size_t folder_number = 0;
    for (const Yaml* member : members) {
      const std::string& key = member->key();
      if (is_test_entry(*member)) {
        read_tests(*member, path, is_numbered(folder), settings);
      } else {
        const std::string name =
            is_numbered(folder) ? numbered(++folder_number, folders, key) : key;
        read_folder(*member, path_of(path, name, *member), settings);
      }
    }
    for (const TestRule& link : included) add(link);
    spans_.emplace(folder.key(), Span{first, rules_.tests.size()});
  }

  void read_tests(const Yaml& entry, const std::string& folder, bool is_in_list,
                  const GenerationSettings& settings) {
    const std::vector<std::int64_t> counts = counts_of(entry);
    std::vector<TestRule> tests = read_test_rules(entry, settings, metadata_, warnings_);
    const std::size_t first = rules_.tests.size();
    for (std::size_t i = 0; i < tests.size(); ++i) {
      TestRule& test = tests[i];
      const std::string name =
          is_in_list ? numbered(++number_, last_number_, entry.key()) : entry.key();
      test.name = path_of(folder, name + count_suffix(counts, i), entry);
      // A test that is copied onto itself is the setter's own.
      if (test.copy == "data/" + test.name) test.copy.clear();
      const bool is_repeat = i > 0 && gives_same_files(test, tests.front());
      add(is_repeat ? TestRule{.name = test.name, .where = test.where, .original = tests[0].name}
                    : test);
    }
    spans_.emplace(entry.key(), Span{first, rules_.tests.size()});
  }

  std::vector<TestRule> included_tests(const Yaml& folder, const std::string& path) const {
    std::vector<TestRule> links;
    const Yaml* const include = folder.find("include");
    if (include == nullptr) return links;
    for (const Yaml& key :
         include->kind() == Yaml::Kind::Scalar ? std::vector{*include} : include->items()) {
      if (const std::size_t count = spans_.count(key.text()); count != 1) {
        key.fail("include: " + quote(key.text()) + " is the key of " +
                 (count == 0 ? "no earlier test or folder" : "several tests or folders"));
      }
      const Span span = spans_.find(key.text())->second;
      for (std::size_t i = span.first; i < span.end; ++i) {
        const TestRule& test = rules_.tests[i];
        links.push_back({.name = path + test.name.substr(test.name.rfind('/')),
                         .where = key.where(),
                         .original = test.original.empty() ? test.name : test.original});
      }
    }
    return links;
  }

  // A folder may include one test by two ways.
  void add(const TestRule& test) {
    const auto [known, is_new] = originals_.emplace(test.name, test.original);
    if (is_new) {
      rules_.tests.push_back(test);
    } else if (test.original.empty() || known->second != test.original) {
      throw InputError(test.where, "two tests would have the name " + quote(test.name, 200));
    }
    if (rules_.tests.size() <= max_tests) return;
    throw InputError(test.where, fmt::format("there are more than {} tests", max_tests));
  }

  const judge::Metadata& metadata_;
  judge::Warnings& warnings_;
  DataRules rules_;
  std::multimap<std::string, Span> spans_;        // The keys are those of the entries.
  std::map<std::string, std::string> originals_;  // The keys are the names of the tests.
  std::size_t number_ = 0;
  std::size_t last_number_ = 0;
};

}  // namespace

DataRules read_data_rules(const Yaml& file, const judge::Metadata& metadata,
                          judge::Warnings& warnings) {
  return RulesReader(metadata, warnings).read(file);
}

DataRules read_data_rules(const judge::Package& package, judge::Warnings& warnings) {
  return read_data_rules(Yaml::parse(package.folder.small_file(generators_yaml).value_or(""),
                                     package.folder.place(generators_yaml).file),
                         package.metadata, warnings);
}

std::vector<const Yaml*> members_of(const Yaml& folder) {
  std::vector<const Yaml*> members;
  const Yaml* const data = folder.find("data");
  if (data == nullptr) return members;
  if (data->kind() != Yaml::Kind::List) {
    for (const Yaml& member : data->entries()) members.push_back(&member);
    std::ranges::sort(members, {}, &Yaml::key);
    return members;
  }
  for (const Yaml& item : data->items()) {
    if (item.kind() != Yaml::Kind::Map || item.entries().size() != 1) {
      item.fail(
          "expected one 'name: value' in each member of the list; the keys of a test are "
          "indented further than its name");
    }
    members.push_back(&item.entries().front());
  }
  return members;
}

}  // namespace joink::recipe
