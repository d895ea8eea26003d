#include "packager/statement/headings.hpp"

#include "common/cli/installation.hpp"
#include "common/text/words.hpp"
#include "common/text/yaml.hpp"

namespace joink::packager {
namespace {

const Yaml& headings_by_language() {
  static const Yaml file = Yaml::load(share_folder() / "statements/headings.yaml");
  return file;
}

std::vector<Yaml> wordings_of(const Yaml& heading) {
  return heading.kind() == Yaml::Kind::List ? heading.items() : std::vector{heading};
}

}  // namespace

Headings headings_in(const std::string& language) {
  Headings headings;
  for (const std::string& code : {std::string("en"), language.substr(0, language.find('-'))}) {
    const Yaml* const own = headings_by_language().find(code);
    if (own == nullptr) continue;
    for (const Yaml& heading : own->entries()) {
      headings[heading.key()] = wordings_of(heading).front().text();
    }
  }
  return headings;
}

std::string key_of_heading(const std::string& heading) {
  for (const Yaml& language : headings_by_language().entries()) {
    for (const Yaml& known : language.entries()) {
      for (const Yaml& wording : wordings_of(known)) {
        if (equal_ignoring_case(wording.text(), heading)) return known.key();
      }
    }
  }
  return "";
}

}  // namespace joink::packager
