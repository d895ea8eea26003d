// What the packager needs of a problem: the files that a new problem set starts with, the files
// that a build makes, and what an export cannot read from the package itself.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/cli/command_line.hpp"
#include "common/text/files.hpp"

namespace joink::recipe {

struct StartingFiles {
  FileContents files;
  std::vector<std::string> notes;
  bool may_not_verify = false;  // The user's choices may have made some submissions untrue.
};

// A problem set as a build finds it. The paths start at its root.
struct BuildState {
  std::filesystem::path root;
  std::set<std::string> built_earlier;
  // These are the files among the tests that no build made.
  std::vector<std::string> added_by_hand;
  int jobs = 1;
};

// Takes a file that a build makes, by its path from the root. Any thread may call it.
using AddFile = std::function<void(const std::string& path, std::string bytes)>;

// A kind of code block in a statement that is drawn as a picture. Each function is given the
// block's text, and returns nothing if that is malformed.
struct FigureKind {
  using Escape = std::string (*)(const std::string&);
  using Draw = std::function<std::optional<std::string>(const std::string& block, Escape escape)>;

  std::string name;         // The word that marks the block.
  std::string requirement;  // What the setter is told of a malformed block.
  Draw as_html;
  Draw as_latex;
  std::string style_sheet;
};

struct ExportParts {
  std::vector<std::string> group_order;  // The names are such as "secret/small".
  FigureKind figures;
  std::string pass_fail_statement;  // It is in Markdown, and speaks of no groups.
  std::string validator_name;       // The package has the problem's own validator under this name.
  // These two are single C++ files that follow testlib's conventions.
  std::string testlib_validator;
  std::string testlib_checker;
};

struct ProblemTemplate {
  std::string name;
  cli::Options start_options;
  std::function<StartingFiles(const cli::Arguments&)> start;

  // The setter edits these two files, and a build makes the rest from them.
  std::string tests_source;
  std::string statement_source;
  std::vector<std::filesystem::path> installed_sources;  // A build also reads these files of ours.

  // Hands over each file of a build as it is made. A fault in the setter's files is an InputError.
  std::function<void(const BuildState&, const AddFile&)> build;

  std::function<ExportParts(const std::filesystem::path& root)> export_parts;
};

}  // namespace joink::recipe
