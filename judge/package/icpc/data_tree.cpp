#include "judge/package/icpc/data_tree.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/package/icpc/argument_checks.hpp"
#include "judge/package/icpc/group_files.hpp"
#include "judge/package/icpc/max_scores.hpp"
#include "judge/package/icpc/rules.hpp"
#include "judge/package/model/test_data.hpp"

namespace joink::judge {
namespace {

// A folder of data/ holds tests, groups, and folders that only tidy a group's tests away.
enum class ItemKind { Test, Group, Folder };

struct Item {
  std::string order;
  ItemKind kind = ItemKind::Test;
  std::string base;

  auto operator<=>(const Item&) const = default;
};

// A misspelt name of a group's file looks like one of these, and so gets their warning.
bool belongs_to_a_test(const std::string& file) {
  if (file == "test_group.yaml" || file == "testdata.yaml") return false;
  return std::ranges::any_of(std::array{".ans", ".out", ".yaml"},
                             [&](const char* extension) { return file.ends_with(extension); });
}

class DataReader {
 public:
  DataReader(const Package& package, Warnings& warnings) : package_(package), warnings_(warnings) {}

  // Returns the root, with these folders of data/ as its groups.
  Group read(const std::vector<std::string>& names, const Rules& root_rules) {
    Group root{.scoring = root_rules.scoring};
    for (const std::string& name : names) add_group(name, root_rules, root);
    root.end = tests_.size();
    return root;
  }

  Rules rules_of(const std::string& name, const Rules& parent, Warnings& warnings) const {
    const Yaml file = read_group_file(package_, name, warnings).value_or(Yaml());
    Rules rules = read_group_rules(name, parent, file, package_.metadata, style_, warnings);
    warn_of_odd_arguments(package_, rules.arguments, parent.arguments, file, warnings);
    return rules;
  }

  ScoringStyle style() const { return style_; }
  std::vector<Test> take_tests() { return std::move(tests_); }
  auto take_arguments() { return std::move(arguments_by_folder_); }

 private:
  void add_group(const std::string& name, const Rules& inherited, Group& parent) {
    const Rules rules = rules_of(name, inherited, warnings_);
    for (const std::string& required : rules.scoring.require_pass) {
      if (names_read_.contains(required)) continue;
      fail(name, "require_pass: " + quote(required) +
                     " is not an earlier group, such as 'sample' or 'secret/small'");
    }
    Group group{.name = name, .scoring = rules.scoring, .first = tests_.size()};
    add_folder(name, rules, group);
    group.end = tests_.size();
    names_read_.insert(name);
    // Since the legacy keys went, only require_pass ties one group to another.
    if (style_ != ScoringStyle::Legacy && !group.groups.empty()) {
      group.scoring.stop_on_reject = false;
    }
    if (group.end > group.first || group.scoring.static_validation || !group.groups.empty()) {
      parent.groups.push_back(std::move(group));
    } else if (name.starts_with("secret/") &&
               (group.scoring.max_score || package_.metadata.scored)) {
      warn(place(name), "this group has no tests, so nobody can earn its points", warnings_);
    }
  }

  void add_folder(const std::string& folder, const Rules& rules, Group& group) {
    cli::throw_if_interrupted();
    const PackageFolder::Listing listing = package_.folder.members("data/" + folder, warnings_);
    bound(folder, listing.size());
    const auto arguments = std::make_shared<const TestArguments>(rules.arguments);
    arguments_by_folder_[folder] = arguments;
    for (const auto& [order, kind, base] : items_of(folder, listing)) {
      const std::string name = fmt::format("{}/{}", folder, base);
      if (kind == ItemKind::Test) {
        Test test{.name = name, .group = group.name, .arguments = arguments};
        if (listing.contains(base + ".desc")) read_description(test);
        if (listing.contains(base + ".yaml")) read_own_file(test);
        add_test(std::move(test));
      } else if (kind == ItemKind::Group) {
        add_group(name, rules, group);
      } else {
        add_folder(name, is_judged(name) ? rules : rules_of(name, rules, warnings_), group);
      }
    }
  }

  static bool is_judged(const std::string& name) {
    return name.starts_with("sample") || name.starts_with("secret");
  }

  bool is_group(const std::string& name) const {
    Warnings given_later;
    return is_judged(name) &&
           (style_ != ScoringStyle::Current || read_group_file(package_, name, given_later));
  }

  // The tests of a plain folder are ordered by their whole names, which go on with a slash.
  std::vector<Item> items_of(const std::string& folder, const PackageFolder::Listing& listing) {
    std::vector<Item> items;
    for (const auto& [entry, is_folder] : listing) {
      const std::string name = fmt::format("{}/{}", folder, entry);
      const std::string base = entry.substr(0, entry.rfind('.'));
      if (entry.ends_with(".part00")) fail(name, "files in parts are not supported; join them");
      if (entry.ends_with(".files") && !is_folder) {
        warn(place(name), "it is ignored, since it is not a folder", warnings_);
      }
      if (entry.ends_with(".yml")) warn(place(name), "only .yaml files are read", warnings_);
      if (is_folder ? is_folder_of_extra_files(package_, package_.folder.path("data/" + name))
                    : belongs_to_a_test(entry)) {
        if (is_folder) package_.folder.check_names_below("data/" + name, warnings_);
        if (listing.contains(base + ".in") || listing.contains(base + ".in.part00")) continue;
        warn(place(name), "it has no .in file, and is ignored", warnings_);
      } else if (is_folder) {
        items.push_back(is_group(name) ? Item{entry, ItemKind::Group, entry}
                                       : Item{entry + "/", ItemKind::Folder, entry});
      } else if (entry.ends_with(".in")) {
        items.push_back({base, ItemKind::Test, base});
      }
    }
    std::ranges::sort(items);
    return items;
  }

  void read_description(Test& test) const {
    test.description = package_.folder.small_file("data/" + test.name + ".desc").value_or("");
  }

  void read_own_file(Test& test) {
    const Yaml file = read_data_yaml(package_, test.name + ".yaml").value_or(Yaml());
    const TestArguments own = read_test_arguments(*test.arguments, file, warnings_);
    warn_of_odd_arguments(package_, own, *test.arguments, file, warnings_);
    test.arguments = std::make_shared<TestArguments>(own);
    const Yaml* const text = file.find("description");
    if (text != nullptr && text->kind() == Yaml::Kind::Scalar) test.description = text->text();
  }

  void add_test(Test test) {
    if (package_.output_validators.empty()) comparison_for(package_.metadata, *test.arguments);
    if (style_ == ScoringStyle::EarlyDraft) names_read_.insert(test.name);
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

  Location place(const std::string& name) const { return package_.folder.place("data/" + name); }

  [[noreturn]] void fail(const std::string& name, const std::string& cause) const {
    throw InputError(place(name), cause);
  }

  const Package& package_;
  Warnings& warnings_;
  ScoringStyle style_ = scoring_style(package_);
  std::vector<Test> tests_;
  std::map<std::string, std::shared_ptr<const TestArguments>> arguments_by_folder_;
  std::set<std::string> names_read_;  // A later group may require any of these.
  std::size_t entries_ = 0;
};

}  // namespace

void read_tests(Package& package) {
  DataReader reader(package, package.warnings);
  package.root = reader.read({"sample", "secret"}, reader.rules_of("", {}, package.warnings));
  package.tests = reader.take_tests();
  package.arguments_by_folder = reader.take_arguments();
  package.metadata.policies.groups_inherit_scoring = reader.style() == ScoringStyle::Legacy;
  if (package.metadata.scored && reader.style() != ScoringStyle::Legacy) {
    share_out_scores(package, reader.style());
  }
}

std::vector<Test> read_validator_tests(const Package& package, const std::string& name,
                                       Warnings& warnings) {
  if (!exists(package.folder.path("data/" + name))) return {};
  DataReader reader(package, warnings);
  Warnings given_already;
  reader.read({name}, reader.rules_of("", {}, given_already));
  return reader.take_tests();
}

}  // namespace joink::judge
