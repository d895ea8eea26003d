// An ICPC problem package, loaded: its metadata, its tests in order, their groups, its programs.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/package/folder.hpp"
#include "judge/package/glob.hpp"
#include "judge/package/rules.hpp"
#include "judge/program/sources.hpp"

namespace joink::judge {

struct Test {
  std::string name;  // Such as "secret/large/01-edges".
  std::string group;
  std::string description;
  std::shared_ptr<const TestArguments> arguments;
};

// Holds the tests from `first` up to `end`, directly or in the groups below it.
struct Group {
  std::string name;  // The root's name is empty.
  Scoring scoring;
  std::size_t first = 0;
  std::size_t end = 0;
  std::vector<Group> groups;
};

// How a validator is called, and how it answers. `Any` is for a validator that stands by itself,
// outside a package, and accepts an input by exiting with either 0 or 42.
enum class Protocol { Icpc, Testlib, Cms, Any };

struct Validator {
  std::string name;
  Location where;
  Sources sources;
  Protocol protocol = Protocol::Icpc;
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
  Warnings warnings;

  // The path of the test's file with this extension, such as ".in".
  std::filesystem::path file(const Test& test, const char* extension) const;

  // A program of the package's, with the constants filled in.
  Sources program(const std::string& relative) const;
};

// Reads a package that may be unfinished: it need not have tests, nor its tests answers.
Package open_package(const std::filesystem::path& folder_or_zip,
                     const std::vector<Glob>& only = {});

// Reads a package that is ready to judge with. With patterns, only the tests that match one are
// loaded, and there are no scores.
Package load_package(const std::filesystem::path& folder_or_zip,
                     const std::vector<Glob>& only = {});

}  // namespace joink::judge
