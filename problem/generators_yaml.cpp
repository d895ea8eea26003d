#include "problem/generators_yaml.hpp"

#include <algorithm>
#include <set>

#include <boost/program_options/parsers.hpp>

#include "common/text/escape.hpp"
#include "judge/program/languages.hpp"

namespace joink::problem {
namespace {

// The `data` of a folder is a map of its members, or a list of such maps if they are to be
// numbered.
std::vector<const Yaml*> members_of(const Yaml& folder) {
  std::vector<const Yaml*> members;
  const Yaml* const data = folder.kind() == Yaml::Kind::Map ? folder.find("data") : nullptr;
  if (data == nullptr) return members;
  const auto add_all = [&](const Yaml& map) {
    for (const Yaml& member : map.entries()) members.push_back(&member);
  };
  if (data->kind() != Yaml::Kind::List) {
    add_all(*data);
  } else {
    std::ranges::for_each(data->items(), add_all);
  }
  return members;
}

void collect_commands(const Yaml& member, std::vector<const Yaml*>& commands) {
  if (member.kind() == Yaml::Kind::Scalar) commands.push_back(&member);
  if (member.kind() != Yaml::Kind::Map) return;
  if (const Yaml* command = member.find("generate")) commands.push_back(command);
  for (const Yaml* inner : members_of(member)) collect_commands(*inner, commands);
}

// The map `generators` lists the files of a generator that has several. The first one starts it.
judge::Sources sources_of(const judge::Package& package, const Yaml& root,
                          const std::string& name) {
  const Yaml* const listed =
      root.find("generators") != nullptr ? root.at("generators").find(name) : nullptr;
  if (listed == nullptr) return package.program("generators/" + name);
  judge::Sources sources;
  for (const Yaml& file : listed->items()) {
    judge::Sources part = judge::load(package.program("generators/" + file.text()));
    if (sources.files.empty()) sources.entry = part.entry;
    sources.files.merge(part.files);
  }
  return sources;
}

}  // namespace

bool GeneratorCommand::uses_seed() const { return text.find("{seed") != std::string::npos; }

std::vector<std::string> GeneratorCommand::arguments_for(std::uint32_t seed,
                                                         const std::string& name) const {
  std::vector<std::string> filled;
  for (std::string word : arguments) {
    // The number in {seed:7} serves only to make two commands differ.
    if (const std::size_t at = word.find("{seed:"); at != std::string::npos) {
      word.erase(at + 5, word.find('}', at) - at - 5);
    }
    filled.push_back(
        judge::fill_in(word, {{"seed", std::to_string(seed)}, {"name", name}, {"count", "1"}}));
  }
  return filled;
}

GeneratorCommand parse_command(const std::string& text, const Location& where) try {
  std::vector<std::string> words = boost::program_options::split_unix(text, " \t\n");
  if (words.empty()) throw InputError(where, "expected a generator and its arguments");
  return {.text = text,
          .program = {.path = words.front()},
          .arguments = {words.begin() + 1, words.end()}};
} catch (const InputError&) {
  throw;
} catch (const std::runtime_error& error) {
  throw InputError(where, "cannot read the command " + quote(text) + ": " + error.what());
}

std::vector<GeneratorCommand> read_generator_commands(const judge::Package& package) {
  const Yaml root = Yaml::parse(package.folder.small_file(generators_yaml).value_or(""),
                                package.folder.place(generators_yaml).file);
  std::vector<const Yaml*> texts;
  for (const Yaml* folder : members_of(root)) {
    if (folder->key() == "sample" || folder->key() == "secret") collect_commands(*folder, texts);
  }
  std::vector<GeneratorCommand> commands;
  std::set<std::pair<std::string, std::vector<std::string>>> seen;
  for (const Yaml* text : texts) {
    GeneratorCommand command =
        parse_command(judge::with_constants(text->text(), package.metadata), text->where());
    if (!seen.emplace(command.program.path, command.arguments_for(0, "")).second) continue;
    command.program = sources_of(package, root, command.program.path);
    commands.push_back(std::move(command));
  }
  return commands;
}

const Yaml* tests_of_folder(const Yaml& root, const std::string& folder) {
  const Yaml* current = &root;
  for (const std::string name : std::filesystem::path(folder)) {
    // The folder of a member of a list has the member's number before its name.
    const std::string unnumbered =
        name.substr(std::min(name.find_first_not_of("0123456789-"), name.size()));
    const std::vector<const Yaml*> members = members_of(*current);
    const auto member = std::ranges::find_if(
        members, [&](const Yaml* one) { return one->key() == name || one->key() == unnumbered; });
    if (member == members.end()) return nullptr;
    current = *member;
  }
  return current->kind() == Yaml::Kind::Map ? current->find("data") : nullptr;
}

}  // namespace joink::problem
