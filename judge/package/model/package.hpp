// A problem package of any format, loaded: its metadata, its tests in order, their groups, and its
// programs. docs/packages.md says what is read.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/package/files/folder.hpp"
#include "judge/package/files/glob.hpp"
#include "judge/package/model/test_arguments.hpp"
#include "judge/program/source/sources.hpp"

namespace joink::judge {

struct Test {
  std::string name;  // In every format it starts with "sample/" or "secret/".
  std::string group;
  std::string description;
  std::shared_ptr<const TestArguments> arguments;

  // An ICPC package sets none of the rest.
  std::map<std::string, std::string> paths;  // These stand for the files ".in" and ".ans".
  std::optional<double> points;
  std::vector<std::string> generator_command;
  std::string generated_file;  // If it is not empty, the command writes the input to this file.
  bool is_shown = false;       // The statement shows it, even if it is in a secret group.

  bool is_sample() const { return is_shown || name.starts_with("sample/"); }
};

// A group holds the tests from `first` up to `end`, directly or in the groups below it.
struct Group {
  std::string name;  // The root's name is empty.
  Scoring scoring;
  std::size_t first = 0;
  std::size_t end = 0;
  std::vector<Group> groups;

  // Returns this group and all below it, each before those that it holds.
  std::vector<const Group*> flattened() const;
};

// This says how a validator is called, and how it answers. `Any` is for a validator that stands by
// itself, outside a package, and accepts an input by exiting with either 0 or 42.
enum class Protocol { Icpc, Testlib, Cms, Any };

struct Validator {
  std::string name;
  Location where;
  Sources sources;
  Protocol protocol = Protocol::Icpc;
};

// Polygon lists its solutions, each with a tag such as "main" or "wrong-answer".
struct TaggedSolution {
  std::string path;
  std::string tag;
  Sources sources;
  std::map<std::string, std::string> tags_by_group;  // The key is a name such as "secret/2".
};

struct Package {
  PackageFolder folder;
  Metadata metadata;
  std::vector<Test> tests;
  Group root;
  // This has every folder of tests, such as "secret/large", even one that holds no test yet.
  std::map<std::string, std::shared_ptr<const TestArguments>> arguments_by_folder;
  std::vector<Validator> input_validators;
  std::vector<Validator> output_validators;  // If there is none, the default validator applies.
  // Only Polygon has an interactor apart from the checker. In the other formats, the output
  // validator of an interactive problem does the talking.
  std::optional<Validator> interactor;
  std::optional<Validator> grader;
  std::optional<Validator> static_validator;
  // Submissions are compiled with these files. The key is a language's code, or "default".
  std::map<std::string, FileSet> included;
  Warnings warnings;
  std::optional<std::filesystem::path> constraints;  // A plain folder may have this file.
  bool is_excerpt = false;  // Some tests were left out, so the rules for groups no longer hold.

  // An ICPC package has none of these four.
  std::vector<std::pair<std::string, std::string>> titles;  // Each comes after its language's name.
  std::vector<Validator> generators;
  std::vector<TaggedSolution> solutions;
  std::vector<std::string> attachments;  // Contestants get the files at these paths.

  std::shared_ptr<TemporaryFolder> generated_tests;  // This has the files that the judge has made.

  // Both take an extension such as ".in".
  std::filesystem::path file(const Test& test, const char* extension) const;
  Location place(const Test& test, const char* extension) const;

  // Returns a program of the package's, with the constants filled in.
  Sources program(const std::string& relative) const;
};

}  // namespace joink::judge
