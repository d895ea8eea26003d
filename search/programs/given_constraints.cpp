#include "search/programs/given_constraints.hpp"

#include <filesystem>

#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"

namespace joink::search {

// All constraints have one of these signs, and few files' names do.
std::optional<GivenConstraints> GivenConstraints::find(const ProblemOptions& options,
                                                       const judge::Package& package) {
  GivenConstraints given;
  if (const std::optional<std::string> named =
          options.constraints ? options.constraints
                              : std::optional<std::string>(package.constraints)) {
    std::error_code too_long;
    const bool is_text = named->find_first_of("<=[(\"\xE2") != std::string::npos &&
                         !std::filesystem::exists(*named, too_long);
    given.text_ = is_text ? *named : read_text(*named, constraints::most_constraints_bytes);
    given.name_ = is_text ? "--constraints" : *named;
    return given;
  }
  for (const judge::Validator& validator : package.input_validators) {
    const judge::Sources sources = judge::load(validator.sources);
    if (!sources.entry.ends_with(".constraints")) continue;
    given.text_ = read_all(decode(text_source(sources.files.at(sources.entry).bytes)).source,
                           constraints::most_constraints_bytes);
    given.name_ = validator.where.file;
    given.validator_ = validator.name;
    return given;
  }
  return std::nullopt;
}

constraints::Constraints GivenConstraints::for_group(const judge::TestArguments& arguments) const {
  return constraints::parse_constraints(
      text_, name_,
      are_the_packages() ? arguments.for_input_validator(validator_) : std::vector<std::string>());
}

std::string tidied_to_fit(const constraints::Constraints& format, const std::string& example) {
  std::string tidy;
  for (const std::string& line : split_lines(example)) {
    tidy += line.substr(0, line.find_last_not_of(" \t\r") + 1) + "\n";
  }
  while (tidy.ends_with("\n\n")) tidy.pop_back();
  // An empty list at the end leaves an empty line, and an empty word a blank.
  for (const std::string& form : {example, tidy + "\n", example + "\n"}) {
    if (!constraints::complaint_about(format, form, "")) return form;
  }
  return tidy;
}

}  // namespace joink::search
