#include "packager/export/credits.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "judge/package/icpc/problem_yaml.hpp"

namespace joink::packager {
namespace {

// A person or a source is a text, or a map with a name, and may stand in a list.
std::vector<std::string> names_in(const Yaml& value) {
  if (value.kind() == Yaml::Kind::Scalar) return {value.text()};
  if (value.kind() == Yaml::Kind::Map) return {value.at("name").text()};
  std::vector<std::string> names;
  for (const Yaml& item : value.items()) {
    std::ranges::move(names_in(item), std::back_inserter(names));
  }
  return names;
}

void read_people(const Yaml& value, Credits& credits, std::vector<std::string>& notes) {
  if (value.kind() != Yaml::Kind::Map) {
    credits.authors = names_in(value);
    return;
  }
  for (const Yaml& role : value.entries()) {
    if (role.key() == "authors") {
      credits.authors = names_in(role);
    } else {
      notes.push_back("the credits for " + quote(role.key()) + " are not exported");
    }
  }
}

void read_origin(const Yaml& value, Credits& credits) {
  for (const std::string& name : names_in(value)) {
    credits.source += (credits.source.empty() ? "" : "; ") + name;
  }
  const Yaml* const url = value.kind() == Yaml::Kind::Map ? value.find("url") : nullptr;
  if (url != nullptr && url->kind() == Yaml::Kind::Scalar) credits.source_url = url->text();
}

}  // namespace

Credits read_credits(const judge::Package& package, std::vector<std::string>& notes) {
  judge::Warnings given_already;
  const Yaml yaml =
      judge::parse_problem_yaml(package.folder.small_file("problem.yaml").value_or(""),
                                package.folder.place("problem.yaml").file, given_already);
  Credits credits;
  const std::map<std::string, std::string*> texts = {{"uuid", &credits.uuid},
                                                     {"license", &credits.license},
                                                     {"rights_owner", &credits.rights_owner},
                                                     {"source_url", &credits.source_url}};
  const std::vector<std::string> rewritten = split_words(
      "problem_format_version type name limits validation validator_flags output_validator_flags "
      "grading scoring constants ans_is_output languages");
  for (const Yaml& entry : yaml.entries()) {
    const std::string& key = entry.key();
    if (entry.kind() == Yaml::Kind::Null) continue;
    if (key == "name" && entry.kind() == Yaml::Kind::Map) {
      for (const Yaml& name : entry.entries()) credits.names[name.key()] = name.text();
    } else if (key == "author" || key == "credits") {
      read_people(entry, credits, notes);
    } else if (key == "source") {
      read_origin(entry, credits);
    } else if (texts.contains(key)) {
      *texts.at(key) = entry.text();
    } else if (std::ranges::count(rewritten, key) == 0) {
      notes.push_back(quote(key) + " of problem.yaml is not exported");
    }
  }
  return credits;
}

}  // namespace joink::packager
