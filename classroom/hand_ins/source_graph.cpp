#include "classroom/hand_ins/source_graph.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "common/text/words.hpp"
#include "judge/program/source/code_words.hpp"
#include "judge/program/source/imports.hpp"
#include "judge/program/source/sources.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

using Node = SourceGraph::Node;

bool starts_from_main(const Language& language) {
  static const std::set<std::string> codes = {"c",  "cpp",  "csharp", "d",
                                              "go", "java", "kotlin", "scala"};
  return codes.contains(language.code);
}

bool declares_main(const std::string& name, const std::string& text) {
  const std::vector<Token> words = code_words(name, text);
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const bool is_main =
        words[i].text == "main" || (words[i].text == "Main" && name.ends_with(".cs"));
    if (is_main && words[i + 1].text == "(" && (i == 0 || words[i - 1].text != ".")) return true;
  }
  return false;
}

// A class that the source declares itself is not another file's.
std::set<std::string> foreign_words(const std::string& text) {
  const std::vector<std::string> words = words_in(text);
  std::set<std::string> foreign(words.begin(), words.end());
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (words[i - 1] == "class") foreign.erase(words[i]);
  }
  return foreign;
}

std::string module_of(const fs::path& path) {
  const bool speaks_for_folder =
      path.stem() == "__init__" || path.filename() == "mod.rs" || path.filename() == "index.js";
  return speaks_for_folder ? path.parent_path().filename() : path.stem();
}

// Many students call their only program "test", so that name alone says nothing.
bool is_named_as_aid(const fs::path& path) {
  static const std::set<std::string> names = {"gen",    "generator", "generate", "stress", "tests",
                                              "tester", "conftest",  "setup",    "build"};
  const std::string stem = path.stem();
  return names.contains(to_lower(stem)) || stem.starts_with("test_") || stem.ends_with("_test") ||
         (stem.ends_with("Test") && stem != "Test") || path.parent_path().filename() == "tests";
}

bool seems_to_run_alone(const std::string& text) {
  return std::ranges::any_of(std::array{"__main__", "input(", "stdin"}, [&](const char* sign) {
    return text.find(sign) != std::string::npos;
  });
}

// Of several files with one name, as in a folder of old versions, only the nearest are kept.
std::vector<const Node*> nearest_of_each(const std::vector<const Node*>& nodes, const Node& from) {
  std::map<std::string, FolderDistance> nearest;
  for (const Node* node : nodes) {
    const FolderDistance distance = distance_between(*from.file, *node->file);
    FolderDistance& least = nearest.try_emplace(node->module, distance).first->second;
    least = std::min(least, distance);
  }
  std::vector<const Node*> kept = nodes;
  std::erase_if(kept, [&](const Node* node) {
    return distance_between(*from.file, *node->file) > nearest[node->module];
  });
  return kept;
}

}  // namespace

SourceGraph::SourceGraph(StudentFiles& files, const Language& language,
                         const std::vector<const HandedFile*>& sources)
    : has_main_function_(starts_from_main(language)),
      has_main_class_(language.code == "java" || language.code == "csharp") {
  Node* largest = nullptr;
  nodes_.reserve(sources.size());
  for (const HandedFile* file : sources) {
    const std::string text = source_text({*files.bytes_of(*file)});
    const std::string module = module_of(file->original_path);
    Node& node = nodes_.emplace_back(
        Node{.file = file,
             .module = has_main_function_ ? module : to_lower(module),
             .mentions = has_main_function_ ? foreign_words(text) : imported_words(text)});
    if (trim(text).empty()) continue;
    if (largest == nullptr || file->size > largest->file->size) largest = &node;
    if (has_main_function_ ? declares_main(file->path, text) : file->name() != "__init__.py") {
      node.role = is_named_as_aid(file->original_path) ? SourceRole::Aid : SourceRole::Program;
    }
  }
  find_uses();
  if (!has_main_function_) demote_imported(files);
  // The package may bring the main function. If it does not, the compiler says what is missing.
  const auto is_helper = [](const Node& node) { return node.role == SourceRole::Helper; };
  if (largest != nullptr && std::ranges::all_of(nodes_, is_helper)) largest->role = SourceRole::Aid;
}

void SourceGraph::find_uses() {
  for (const Node& used : nodes_) {
    const std::vector<std::string> words = words_in(used.module);
    for (Node& user : nodes_) {
      const auto is_mentioned = [&](const std::string& word) {
        return user.mentions.contains(word);
      };
      if (!words.empty() && may_use(user, used) && std::ranges::all_of(words, is_mentioned)) {
        user.uses.push_back(&used);
      }
    }
  }
  for (Node& node : nodes_) node.uses = nearest_of_each(node.uses, node);
}

// Two main functions cannot be linked together, but each class may have its own.
bool SourceGraph::may_use(const Node& user, const Node& used) const {
  if (user.module == used.module) return false;
  return !has_main_function_ || used.role == SourceRole::Helper ||
         (has_main_class_ && used.module != "main");
}

// A program stays one if only its tests import it.
void SourceGraph::demote_imported(StudentFiles& files) {
  std::set<const Node*> imported;
  for (const Node& user : nodes_) {
    if (user.role != SourceRole::Aid) imported.insert(user.uses.begin(), user.uses.end());
  }
  for (Node& node : nodes_) {
    if (node.role == SourceRole::Helper || !imported.contains(&node)) continue;
    node.role =
        seems_to_run_alone(*files.bytes_of(*node.file)) ? SourceRole::Aid : SourceRole::Helper;
  }
}

std::vector<const HandedFile*> SourceGraph::sources_of(const Node& entry, Helpers helpers) const {
  std::vector<const Node*> pending;
  if (helpers == Helpers::All && has_main_function_) {
    for (const Node& node : nodes_) {
      const bool is_wanted =
          node.role == SourceRole::Helper && !is_named_as_aid(node.file->original_path);
      if (is_wanted && node.module != entry.module) pending.push_back(&node);
    }
    pending = nearest_of_each(pending, entry);
  }
  pending.push_back(&entry);
  std::set<const Node*> seen;
  std::vector<const HandedFile*> sources;
  while (!pending.empty()) {
    const Node* const node = pending.back();
    pending.pop_back();
    const bool is_other_version = node != &entry && node->module == entry.module;
    if (is_other_version || !seen.insert(node).second) continue;
    sources.push_back(node->file);
    pending.insert(pending.end(), node->uses.begin(), node->uses.end());
  }
  return sources;
}

}  // namespace joink::judge
