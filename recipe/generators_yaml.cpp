#include "recipe/generators_yaml.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "common/text/output.hpp"
#include "recipe/generator_sources.hpp"

namespace joink::recipe {

std::vector<GeneratorCommand> read_generator_commands(const judge::Package& package) {
  judge::Warnings for_the_build;
  const DataRules rules = read_data_rules(package, for_the_build);
  std::vector<GeneratorCommand> commands;
  std::set<std::pair<std::string, std::vector<std::string>>> seen;
  std::string last_place;
  for (const TestRule& rule : rules.tests) {
    if (!rule.command || !is_judged(rule.name)) continue;
    // The tests of one `count` share their place, and the first stands for them all.
    const std::string place = to_string(rule.where);
    if (std::exchange(last_place, place) == place) continue;
    if (!seen.emplace(rule.command->program.path, rule.command->arguments_for(0, "")).second) {
      continue;
    }
    commands.push_back(*rule.command);
    try {
      commands.back().program = generator_sources(package, rules, rule);
    } catch (const InputError& missing) {
      print_warnings({missing.what()});
      commands.pop_back();
    }
  }
  return commands;
}

const Yaml* entry_of_folder(const Yaml& root, const std::string& folder) {
  const Yaml* current = &root;
  for (const std::string name : std::filesystem::path(folder)) {
    // The folder of a member of a list has the member's number before its name.
    const std::string unnumbered =
        name.substr(std::min(name.find_first_not_of("0123456789-"), name.size()));
    const std::vector<const Yaml*> members = members_of(*current);
    const auto member = std::ranges::find_if(
        members, [&](const Yaml* one) { return one->key() == name || one->key() == unnumbered; });
    if (member == members.end() || is_test_entry(**member)) return nullptr;
    current = *member;
  }
  return current;
}

}  // namespace joink::recipe
