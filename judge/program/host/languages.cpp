#include "judge/program/host/languages.hpp"

#include <algorithm>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

using Words = std::vector<std::string>;

constexpr Names<Entry, 3> entry_names{{"file", "java-class", "compiled-class"}};

// A list may hold lists, so that languages can share words through a YAML alias.
void append_words(const Yaml& list, Words& words) {
  for (const Yaml& item : list.items()) {
    if (item.kind() == Yaml::Kind::List) {
      append_words(item, words);
    } else {
      words.push_back(item.text());
    }
  }
}

void read_key(const Yaml& yaml, std::string_view key, Words& words) {
  const Yaml* const list = yaml.find(key);
  if (list == nullptr) return;
  words.clear();
  append_words(*list, words);
}

void read_key(const Yaml& yaml, std::string_view key, std::string& text) {
  if (const Yaml* value = yaml.find(key)) text = value->text();
}

void read_search(const Yaml& yaml, ToolSearch& search) {
  if (const Yaml* tool = yaml.find("tool")) {
    search.tool = tool->text();
    search.locate.clear();  // These two were meant for the other tool.
    search.package.clear();
  }
  read_key(yaml, "runtime", search.runtime);
  read_key(yaml, "package", search.package);
  read_key(yaml, "locate", search.locate);
  read_key(yaml, "expose", search.expose);
  read_key(yaml, "modules", search.modules);
}

void read_checks(const Yaml& yaml, RunTimeChecks& checks) {
  yaml.allow_only({"compile", "run", "environment", "out_of_memory", "fault_marks"});
  read_key(yaml, "compile", checks.compile);
  read_key(yaml, "run", checks.run);
  read_key(yaml, "environment", checks.environment);
  read_key(yaml, "out_of_memory", checks.out_of_memory);
  read_key(yaml, "fault_marks", checks.fault_marks);
}

void read_warming(const Yaml& yaml, Warming& warming) {
  yaml.allow_only({"server", "run", "environment"});
  warming = {};
  read_key(yaml, "server", warming.server);
  read_key(yaml, "run", warming.run);
  read_key(yaml, "environment", warming.environment);
}

void read_language(const Yaml& yaml, Language& language) {
  yaml.allow_only({"name",          "code",
                   "extensions",    "shared_extensions",
                   "tool",          "runtime",
                   "package",       "trial",
                   "slow",          "fallback",
                   "locate",        "expose",
                   "modules",       "list_inputs",
                   "compile",       "run",
                   "out_of_memory", "entry",
                   "statuses",      "sanitize",
                   "jury_only",     "precompiled_header",
                   "quick_start",   "start_ms",
                   "warm"});
  if (language.id.empty()) language.id = language.name = language.code = yaml.key();
  read_search(yaml, language.search);
  read_key(yaml, "name", language.name);
  read_key(yaml, "code", language.code);
  read_key(yaml, "trial", language.trial);
  read_key(yaml, "extensions", language.extensions);
  read_key(yaml, "shared_extensions", language.shared_extensions);
  read_key(yaml, "compile", language.compile);
  // Inherited flags are meant for the tool, and not for a script around it.
  if (language.compile.empty() || language.compile.front() != "{tool}") {
    language.list_inputs.clear();
  }
  read_key(yaml, "list_inputs", language.list_inputs);
  read_key(yaml, "quick_start", language.quick_start);
  read_key(yaml, "precompiled_header", language.precompiled_header);
  read_key(yaml, "run", language.run);
  if (yaml.find("run") != nullptr) language.warming = {};  // It was meant for the other command.
  if (const Yaml* warm = yaml.find("warm")) read_warming(*warm, language.warming);
  read_key(yaml, "out_of_memory", language.out_of_memory);
  if (const Yaml* entry = yaml.find("entry")) language.entry = entry->choice(entry_names);
  if (const Yaml* ms = yaml.find("start_ms")) {
    language.start_ms = static_cast<int>(ms->integer(0, 60'000));
  }
  if (const Yaml* slow = yaml.find("slow")) language.is_slow = slow->boolean();
  if (const Yaml* fallback = yaml.find("fallback")) language.is_fallback = fallback->boolean();
  if (const Yaml* only = yaml.find("jury_only")) language.is_jury_only = only->boolean();
  if (const Yaml* checks = yaml.find("sanitize")) read_checks(*checks, language.sanitize);
  if (const Yaml* statuses = yaml.find("statuses")) {
    language.statuses.clear();
    for (const Yaml& status : statuses->items()) {
      language.statuses.push_back(static_cast<int>(status.integer(0, 255)));
    }
  }
  if (language.search.tool.empty()) yaml.fail("the key 'tool' is missing");
  if (language.run.empty()) yaml.fail("the key 'run' is missing");
  for (const std::string& extension : language.extensions) {
    if (!extension.starts_with('.')) {
      yaml.fail("the extension " + quote(extension) + " needs a dot");
    }
  }
}

const std::vector<Yaml>& entries_of(const Yaml& file) {
  file.allow_only({"format", "languages"});
  if (file.at("format").text() != "1") file.at("format").expected("1");
  return file.at("languages").entries();
}

// A user's whole definition must keep its meaning when a release builds that language in, so it
// inherits nothing. These six have always been there to inherit from.
bool defines_later_language(const Yaml& entry) {
  const Words first_languages = {"c", "cpp", "java", "javascript", "python3", "rust"};
  return entry.find("tool") != nullptr && entry.find("run") != nullptr &&
         std::ranges::count(first_languages, entry.key()) == 0;
}

}  // namespace

bool Language::claims(const std::string& extension) const {
  return std::ranges::count(extensions, extension) > 0;
}

bool Language::has_source(const std::string& file_name) const {
  const std::string extension = std::filesystem::path(file_name).extension();
  return claims(extension) || std::ranges::count(shared_extensions, extension) > 0;
}

void Languages::add_built_in(const Yaml& file) {
  for (const Yaml& entry : entries_of(file)) {
    read_language(entry, by_id_[entry.key()]);
    built_in_.insert(entry.key());
  }
}

void Languages::add(const Yaml& file) {
  for (const Yaml& entry : entries_of(file)) {
    Language& language = by_id_[entry.key()];
    if (defines_later_language(entry) && built_in_.erase(entry.key()) > 0) language = {};
    read_language(entry, language);
    language.has_users_tool |= entry.find("tool") != nullptr;
    take_extensions(language);
  }
}

void Languages::add_toolchains(const Yaml& file) {
  for (const Yaml& entry : entries_of(file)) {
    Language& language = by_id_[entry.key()];
    if (defines_later_language(entry) && built_in_.erase(entry.key()) > 0) language = {};
    if (built_in_.contains(entry.key())) {
      read_search(entry, language.search);
      language.has_users_tool |= entry.find("tool") != nullptr;
      continue;
    }
    read_language(entry, language);
    for (const std::string& id : built_in_) take_extensions(by_id_[id]);
    take_extensions(language);
  }
}

void Languages::run_python_on_pypy() {
  Language& python = by_id_.at("python3");
  Language pypy = by_id_.at("pypy3");
  pypy.id = python.id;
  pypy.extensions = python.extensions;
  python = std::move(pypy);
}

void Languages::drop_jury_only() {
  std::erase_if(by_id_, [](const auto& entry) { return entry.second.is_jury_only; });
}

void Languages::take_extensions(const Language& claimant) {
  for (auto& [id, other] : by_id_) {
    if (id == claimant.id) continue;
    std::erase_if(other.extensions, [&](const std::string& e) { return claimant.claims(e); });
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

const Language* Languages::fallback_for(const std::string& name) const {
  for (const auto& [id, language] : by_id_) {
    if (language.is_fallback && language.has_source(name)) return &language;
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
