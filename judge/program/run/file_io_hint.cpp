#include "judge/program/run/file_io_hint.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/program/run/file_io.hpp"
#include "judge/program/source/dialect.hpp"
#include "judge/program/source/opened_files.hpp"
#include "judge/program/source/text_expression.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_named_files = 8;

bool is_standard_stream(const std::string& name) {
  return name.empty() || name == "-" || name.starts_with("/dev/");
}

bool is_made_from_argument(const std::string& name) {
  return name != first_argument && name.find(first_argument.front()) != std::string::npos;
}

// The hint calls the first argument's file data.in.
std::string with_argument_named(std::string name) {
  const std::size_t at = name.find(first_argument.front());
  return at == std::string::npos ? name : name.replace(at, 1, "data");
}

FileIo needed_io(OpenedFiles opened) {
  FileIo io;
  const std::string first(first_argument);
  const std::string second(second_argument);
  io.input_argument = opened.read.erase(first) > 0;
  io.output_argument = opened.written.erase(first) + opened.written.erase(second) > 0;
  if (std::ranges::any_of(opened.read, is_made_from_argument) ||
      std::ranges::any_of(opened.written, is_made_from_argument)) {
    io.input_argument = true;
    io.input_files.push_back(with_argument_named(first));
  }
  for (const std::string& name : opened.read) {
    if (!is_standard_stream(name)) io.input_files.push_back(with_argument_named(name));
  }
  for (const std::string& name : opened.written) {
    if (!is_standard_stream(name)) io.output_files.push_back(with_argument_named(name));
  }
  // The first file that is written is the one judged, so a log must come after the output.
  std::ranges::stable_partition(io.output_files, [](const std::string& name) {
    return name.find("out") != std::string::npos;
  });
  return io;
}

bool covers(const FileIo& given, const FileIo& needed) {
  const auto has_all = [](const auto& names, const auto& wanted) {
    return std::ranges::all_of(
        wanted, [&](const std::string& name) { return std::ranges::count(names, name) > 0; });
  };
  return has_all(given.input_files, needed.input_files) &&
         has_all(given.output_files, needed.output_files) &&
         (given.input_argument || !needed.input_argument) &&
         (given.output_argument || !needed.output_argument);
}

// Says why no options can give the program these files, which is empty if some can.
std::string obstacle(const FileIo& io) {
  std::vector<std::string> names = io.input_files;
  names.insert(names.end(), io.output_files.begin(), io.output_files.end());
  for (const std::string& name : names) {
    const bool is_unclear = std::ranges::any_of(name, [](unsigned char c) { return c < ' '; }) ||
                            name.find_first_of("%{$") != std::string::npos;
    if (is_unclear || names.size() > max_named_files) {
      return "it makes up the names of its files; give those to --input-file and --output-file";
    }
    if (!is_scratch_path(name)) {
      return "it opens " + quote(name, 200) +
             ", which lies outside its working folder; no option can put a file there";
    }
  }
  return "";
}

std::string options_for(const FileIo& io) {
  std::string options;
  const auto add = [&](const char* option, const std::string& name) {
    options += fmt::format(" {}{}{}", option, name.starts_with('-') ? '=' : ' ', shell_word(name));
  };
  for (const std::string& name : io.input_files) add("--input-file", name);
  if (io.input_argument) options += " --input-argument";
  for (const std::string& name : io.output_files) add("--output-file", name);
  if (io.output_argument) options += " --output-argument";
  return options;
}

}  // namespace

std::string io_hint(const FileSet& sources, const FileIo& io) {
  OpenedFiles opened = opened_files(sources);
  std::erase_if(opened.read, [&](const std::string& name) { return sources.contains(name); });
  const FileIo needed = needed_io(std::move(opened));
  if (!covers(io, needed)) {
    const std::string why_not = obstacle(needed);
    return why_not.empty() ? "it may not use the standard streams; try" + options_for(needed)
                           : why_not;
  }
  for (const auto& [name, file] : sources) {
    if (name.ends_with(".py") && file.bytes.find("raw_input(") != std::string::npos &&
        !is_python2(file.bytes)) {
      return "it calls raw_input, which only Python 2 has; try --language python2";
    }
  }
  return "";
}

}  // namespace joink::judge
