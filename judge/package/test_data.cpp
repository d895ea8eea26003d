#include "judge/package/test_data.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

class DataReader {
 public:
  DataReader(const Package& package, const std::vector<Glob>& only, Warnings& warnings)
      : package_(package), only_(only), warnings_(warnings) {}

  // The root, with these folders of data/ as its groups.
  Group read(const std::vector<std::string>& names) {
    const Rules rules = rules_of("", {});
    Group root{.scoring = rules.scoring};
    for (const std::string& name : names) add_group(name, rules, root);
    root.end = tests_.size();
    return root;
  }

  std::vector<Test> take_tests() { return std::move(tests_); }
  auto take_arguments() { return std::move(arguments_by_folder_); }

 private:
  std::optional<Yaml> yaml(const std::string& name) const {
    const std::string path = std::filesystem::path("data/" + name).lexically_normal();
    const std::optional<std::string> bytes = package_.folder.small_file(path);
    if (!bytes) return std::nullopt;
    return Yaml::parse(with_constants(*bytes, package_.metadata), package_.folder.place(path).file);
  }

  std::optional<Yaml> group_file(const std::string& name) const {
    if (auto file = yaml(name + "/test_group.yaml")) return file;
    return yaml(name + "/testdata.yaml");
  }

  Rules rules_of(const std::string& name, const Rules& parent) {
    return read_group_rules(name, parent, group_file(name).value_or(Yaml()), package_.metadata,
                            warnings_);
  }

  void add_group(const std::string& name, const Rules& inherited, Group& parent) {
    const Rules rules = rules_of(name, inherited);
    for (const std::string& required : rules.scoring.require_pass) {
      if (std::ranges::count(groups_read_, required) > 0) continue;
      fail(name, "require_pass: " + quote(required) +
                     " is no earlier group, such as 'sample' or 'secret/small'");
    }
    Group group{.name = name, .scoring = rules.scoring, .first = tests_.size()};
    add_folder(name, rules, group);
    group.end = tests_.size();
    groups_read_.push_back(name);
    // In 2025-09 only require_pass ties one group to another.
    if (!package_.metadata.legacy && !group.groups.empty()) group.scoring.stop_on_reject = false;
    if (group.end > group.first) parent.groups.push_back(std::move(group));
  }

  void add_folder(const std::string& folder, const Rules& rules, Group& group) {
    const PackageFolder::Listing listing = package_.folder.list("data/" + folder);
    bound(folder, listing.size());
    const auto arguments = std::make_shared<const TestArguments>(rules.arguments);
    arguments_by_folder_[folder] = arguments;
    const bool judged = folder.starts_with("sample") || folder.starts_with("secret");
    for (const auto& [base, is_folder] : items_of(folder, listing)) {
      const std::string name = fmt::format("{}/{}", folder, base);
      if (!is_folder) {
        add_test({.name = name, .group = group.name, .arguments = arguments},
                 listing.contains(base + ".yaml"));
      } else if (judged && (package_.metadata.legacy || group_file(name))) {
        add_group(name, rules, group);
      } else {
        add_folder(name, judged ? rules : rules_of(name, rules), group);
      }
    }
  }

  // Tests and folders, in the order of their names without ".in".
  std::vector<std::pair<std::string, bool>> items_of(const std::string& folder,
                                                     const PackageFolder::Listing& listing) {
    std::vector<std::pair<std::string, bool>> items;
    for (const auto& [entry, is_folder] : listing) {
      const std::string name = fmt::format("{}/{}", folder, entry);
      const std::string base = entry.substr(0, entry.rfind('.'));
      if (is_folder && entry.ends_with(".files")) fail(name, "files for a test are not supported");
      if (entry.ends_with(".part00")) fail(name, "files in parts are not supported; join them");
      if (is_folder || entry.ends_with(".in")) {
        items.emplace_back(is_folder ? entry : base, is_folder);
      }
      if (entry.ends_with(".ans") && !listing.contains(base + ".in") &&
          !listing.contains(base + ".in.part00")) {
        warnings_.push_back(to_string(package_.folder.place("data/" + name)) +
                            ": it has no .in file");
      }
    }
    std::ranges::sort(items);
    return items;
  }

  void add_test(Test test, bool has_yaml) {
    const auto matches = [&](const Glob& glob) { return glob.matches(test.name); };
    if (!only_.empty() && std::ranges::none_of(only_, matches)) return;
    if (const auto file = has_yaml ? yaml(test.name + ".yaml") : std::nullopt) {
      test.arguments = std::make_shared<TestArguments>(read_test_arguments(*test.arguments, *file));
      const Yaml* const text = file->find("description");
      if (text != nullptr && text->kind() == Yaml::Kind::Scalar) test.description = text->text();
    }
    if (package_.output_validators.empty()) comparison_for(package_.metadata, *test.arguments);
    tests_.push_back(std::move(test));
  }

  // Links can make a small tree endless.
  void bound(const std::string& folder, std::size_t entries) {
    entries_ += entries;
    if (entries_ > max_data_entries) {
      fail(folder, fmt::format("data/ has more than {} files", max_data_entries));
    }
    if (static_cast<std::size_t>(std::ranges::count(folder, '/')) >= max_data_depth) {
      fail(folder, fmt::format("it is more than {} folders deep", max_data_depth));
    }
  }

  [[noreturn]] void fail(const std::string& name, const std::string& cause) const {
    throw InputError(package_.folder.place("data/" + name), cause);
  }

  const Package& package_;
  const std::vector<Glob>& only_;
  Warnings& warnings_;
  std::vector<Test> tests_;
  std::map<std::string, std::shared_ptr<const TestArguments>> arguments_by_folder_;
  std::vector<std::string> groups_read_;
  std::size_t entries_ = 0;
};

[[noreturn]] void refuse_test_file(const Package& package, const Test& test, const char* extension,
                                   const std::string& cause) {
  throw InputError(package.folder.place("data/" + test.name + extension), cause);
}

}  // namespace

void read_tests(Package& package, const std::vector<Glob>& only) {
  DataReader reader(package, only, package.warnings);
  package.root = reader.read({"sample", "secret"});
  package.tests = reader.take_tests();
  package.arguments_by_folder = reader.take_arguments();
}

std::vector<Test> read_validator_tests(const Package& package, const std::string& name,
                                       Warnings& warnings) {
  const std::vector<Glob> all;
  DataReader reader(package, all, warnings);
  reader.read({name});
  return reader.take_tests();
}

Data stored_test_file(const Package& package, const Test& test, const char* extension) {
  const std::filesystem::path path = package.file(test, extension);
  if (!is_regular_file(path))
    refuse_test_file(package, test, extension, "it is not a regular file");
  Data data = Data::of_file(path);
  if (data.size() > max_test_file_bytes) {
    refuse_test_file(package, test, extension,
                     "the file is larger than the limit of " + size_text(max_test_file_bytes));
  }
  return data;
}

Data read_test_file(const Package& package, const Test& test, const char* extension) {
  const Data data = stored_test_file(package, test, extension);
  const std::string start = data.head(3);
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (!start.starts_with(mark)) continue;
    refuse_test_file(
        package, test, extension,
        "it starts with the byte-order mark " + escape(mark) + "; save it as UTF-8 without one");
  }
  return with_line_feeds(data);
}

TestCase load_test_case(const Package& package, const Test& test) {
  return {read_test_file(package, test, ".in"), read_test_file(package, test, ".ans"),
          test.arguments};
}

Comparison comparison_for(const Metadata& metadata, const TestArguments& arguments) {
  parse_comparison(metadata.validator_flags, metadata.validator_flags_place);  // To blame its file.
  return parse_comparison(output_validator_arguments(metadata, arguments),
                          arguments.output_validator_place);
}

std::vector<std::string> output_validator_arguments(const Metadata& metadata,
                                                    const TestArguments& arguments,
                                                    const std::string& name) {
  std::vector<std::string> words = metadata.validator_flags;
  const std::string& addressee = arguments.output_validator_name;
  const bool is_addressed =
      name.empty() || addressee == name || addressee == std::filesystem::path(name).stem();
  if (!addressee.empty() && !is_addressed) return words;
  words.insert(words.end(), arguments.output_validator.begin(), arguments.output_validator.end());
  return words;
}

}  // namespace joink::judge
