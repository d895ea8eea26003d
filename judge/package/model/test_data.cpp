#include "judge/package/model/test_data.hpp"

#include <algorithm>

#include "common/text/escape.hpp"

namespace joink::judge {

Data stored_test_file(const Package& package, const Test& test, const char* extension) {
  const std::filesystem::path path = package.file(test, extension);
  if (!is_regular_file(path)) {
    throw InputError(package.place(test, extension),
                     exists(path) ? "it is not a regular file" : "there is no such file");
  }
  Data data = Data::of_file(path);
  if (data.size() > max_test_file_bytes) {
    throw InputError(package.place(test, extension),
                     "the file is larger than the limit of " + size_text(max_test_file_bytes));
  }
  return data;
}

Data read_test_file(const Package& package, const Test& test, const char* extension) {
  const Data data = stored_test_file(package, test, extension);
  const std::string start = data.head(3);
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (!start.starts_with(mark)) continue;
    throw InputError(
        package.place(test, extension),
        "it starts with the byte-order mark " + escape(mark) + "; save it as UTF-8 without one");
  }
  return with_line_feeds(data);
}

bool is_folder_of_extra_files(const Package& package, const std::filesystem::path& folder) {
  if (folder.extension() != ".files" || !is_directory(folder)) return false;
  const auto is_answer = [](const auto& entry) { return entry.path().extension() == ".ans"; };
  const PackageFormat format = package.metadata.package_format;
  return format == PackageFormat::Draft || format == PackageFormat::Current ||
         std::ranges::none_of(std::filesystem::recursive_directory_iterator(folder), is_answer);
}

DataFiles read_extra_files(const Package& package, const Test& test) {
  const std::filesystem::path folder = package.file(test, ".files");
  DataFiles files;
  if (!is_folder_of_extra_files(package, folder)) return files;
  for (auto& [name, file] : read_file_set(folder, Links::Follow)) {
    if (is_allowed_path(name)) files[name] = Data(std::move(file.bytes));
  }
  return files;
}

TestCase load_test_case(const Package& package, const Test& test) {
  const bool has_answer = package.metadata.has_one_output() || exists(package.file(test, ".ans"));
  return {.input = read_test_file(package, test, ".in"),
          .answer = has_answer ? read_test_file(package, test, ".ans") : Data(),
          .arguments = test.arguments,
          .files = read_extra_files(package, test)};
}

Comparison comparison_for(const Metadata& metadata, const TestArguments& arguments) {
  if (metadata.policies.compares_by_lines && metadata.validator_flags.empty()) {
    return {.case_sensitive = true, .line_break_sensitive = true};
  }
  // The flags of problem.yaml are tried alone first, so that an error in them names that file.
  parse_comparison(metadata.validator_flags, metadata.validator_flags_place);
  return parse_comparison(output_validator_arguments(metadata, arguments),
                          arguments.output_validator_place);
}

std::vector<std::string> output_validator_arguments(const Metadata& metadata,
                                                    const TestArguments& arguments,
                                                    const std::string& name) {
  std::vector<std::string> words = metadata.validator_flags;
  const std::string& addressee = arguments.output_validator_name;
  if (addressee.empty() || name.empty() || names_program(addressee, name)) {
    words.insert(words.end(), arguments.output_validator.begin(), arguments.output_validator.end());
  }
  return words;
}

}  // namespace joink::judge
