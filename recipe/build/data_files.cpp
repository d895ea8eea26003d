#include "recipe/build/data_files.hpp"

#include "common/text/escape.hpp"
#include "recipe/settings_text.hpp"

namespace joink::recipe {
namespace fs = std::filesystem;
namespace {

// BAPCtools lays the same settings out differently. A file that it wrote stays as it is.
Content settings_file(const fs::path& path, const std::string& text, ContentStore& store) try {
  const std::string present = fs::is_regular_file(path) ? read_file(path, Yaml::max_bytes) : text;
  const bool says_same = present != text && settings_text(Yaml::parse(present, path)) == text;
  return store.keep(judge::Data(says_same ? present : text));
} catch (const InputError&) {
  return store.keep(judge::Data(text));
}

void add_links(const PlannedTest& test, BuiltFiles& built) {
  const TestRule& rule = test.rule;
  for (const auto& [extension, target] : rule.links) {
    const Content* const content = rule.links.contains(target) ? nullptr : test.find(target);
    if (content == nullptr) {
      throw InputError(rule.where, "the link " + extension.substr(1) + " leads to " +
                                       quote(target.substr(1)) + ", which is no file of this test");
    }
    built["data/" + rule.name + extension] = {*content, fs::path(rule.name + target).filename()};
  }
}

void add_links_to_original(const PlannedTest& test, BuiltFiles& built) {
  const TestRule& original = test.original->rule;
  const fs::path folder = fs::path(test.rule.name).parent_path();
  for (const std::string& extension : test_extensions()) {
    const auto link = original.links.find(extension);
    const Content* const content =
        test.find(link != original.links.end() ? link->second : extension);
    if (content == nullptr) continue;
    built["data/" + test.rule.name + extension] = {
        *content, fs::path(original.name + extension).lexically_relative(folder)};
  }
}

}  // namespace

BuiltFiles data_files(const fs::path& root, const DataRules& rules,
                      const std::vector<PlannedTest>& tests, ContentStore& store) {
  BuiltFiles built;
  for (const auto& [name, text] : rules.group_files) {
    built["data/" + name] = {settings_file(root / "data" / name, text, store)};
  }
  for (const PlannedTest& test : tests) {
    const std::string base = "data/" + test.rule.name;
    for (const auto& [extension, content] : test.files) built[base + extension] = {content};
    if (const auto text = test.rule.texts.find(".yaml"); text != test.rule.texts.end()) {
      built[base + ".yaml"] = {settings_file(root / (base + ".yaml"), text->second, store)};
    }
    add_links(test, built);
    if (test.original != nullptr) add_links_to_original(test, built);
  }
  return built;
}

}  // namespace joink::recipe
