#include "judge/program/languages.hpp"

#include <algorithm>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

using Words = std::vector<std::string>;

constexpr Names<Entry, 2> entry_names{{"file", "java-class"}};

void read_words(const Yaml& yaml, std::string_view key, Words& words) {
  const Yaml* const list = yaml.find(key);
  if (list == nullptr) return;
  words.clear();
  for (const Yaml& item : list->items()) words.push_back(item.text());
}

void read_language(const Yaml& yaml, Language& language) {
  yaml.allow_only({"name", "extensions", "tool", "package", "trial", "locate", "expose", "compile",
                   "run", "out_of_memory", "entry"});
  if (language.id.empty()) language.id = language.name = yaml.key();
  if (const Yaml* name = yaml.find("name")) language.name = name->text();
  if (const Yaml* entry = yaml.find("entry")) language.entry = entry->choice(entry_names);
  if (const Yaml* tool = yaml.find("tool")) {
    language.tool = tool->text();
    language.locate.clear();  // These two were meant for the other tool.
    language.package.clear();
  }
  if (const Yaml* package = yaml.find("package")) language.package = package->text();
  if (const Yaml* trial = yaml.find("trial")) language.trial = trial->text();
  read_words(yaml, "extensions", language.extensions);
  read_words(yaml, "locate", language.locate);
  read_words(yaml, "expose", language.expose);
  read_words(yaml, "compile", language.compile);
  read_words(yaml, "run", language.run);
  read_words(yaml, "out_of_memory", language.out_of_memory);
  if (language.tool.empty()) yaml.fail("the key 'tool' is missing");
  if (language.run.empty()) yaml.fail("the key 'run' is missing");
  for (const std::string& extension : language.extensions) {
    if (!extension.starts_with('.')) {
      yaml.fail("the extension " + quote(extension) + " needs a dot");
    }
  }
}

}  // namespace

bool Language::claims(const std::string& extension) const {
  return std::ranges::count(extensions, extension) > 0;
}

void Languages::add(const Yaml& file) {
  file.allow_only({"format", "languages"});
  if (file.at("format").text() != "1") file.at("format").expected("1");
  for (const Yaml& entry : file.at("languages").entries()) {
    Language& language = by_id_[entry.key()];
    read_language(entry, language);
    for (auto& [id, other] : by_id_) {
      if (id == language.id) continue;
      std::erase_if(other.extensions, [&](const std::string& e) { return language.claims(e); });
    }
  }
}

const Language* Languages::named(const std::string& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

const Language* Languages::of_file(const std::string& name) const {
  const std::string extension = std::filesystem::path(name).extension();
  for (const std::string& spelling : {extension, to_lower(extension)}) {
    for (const auto& [id, language] : by_id_) {
      if (language.claims(spelling)) return &language;
    }
  }
  return nullptr;
}

std::string fill_in(const std::string& text, const std::map<std::string, std::string>& values) {
  std::string filled;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = text[at] == '{' ? text.find('}', at) : std::string::npos;
    const auto value =
        end == std::string::npos ? values.end() : values.find(text.substr(at + 1, end - at - 1));
    if (value == values.end()) {
      filled += text[at];
    } else {
      filled += value->second;
      at = end;
    }
  }
  return filled;
}

}  // namespace joink::judge
