// The files that the three dialects of the ICPC format have in common.
#pragma once

#include <functional>
#include <string>

#include <yaml-cpp/emitter.h>

#include "packager/export/icpc_programs.hpp"
#include "packager/statement/latex.hpp"

namespace joink::packager {

// Returns a YAML file of the keys and values that `write` emits.
std::string yaml_file(const std::function<void(YAML::Emitter&)>& write);

// Emits the text in quotes, so that a name such as 2048 is no number. An empty one is left out.
void emit_text(YAML::Emitter& yaml, const char* key, const std::string& text);
void emit_words(YAML::Emitter& yaml, const std::string& key, const Words& words);

// The first emits the name and the credits with the legacy format's keys, the second with later
// ones.
void emit_legacy_credits(YAML::Emitter& yaml, const ExportedProblem& exported);
void emit_current_credits(YAML::Emitter& yaml, const ExportedProblem& exported);

// Emits the limits that every version has, into a map that is open.
void emit_limits(YAML::Emitter& yaml, const ExportedProblem& exported, const Export& result);

// Joins flags with blanks, as the legacy format has them. Throws InputError if one holds a blank.
std::string legacy_flags(const Words& flags, const Location& where);

// Adds a test's input, its answer, and the files that show or explain it. `stem` has no extension.
void add_test_files(const ExportedProblem& exported, const judge::Test& test,
                    const std::string& stem, Archive& files);

// Adds the samples that only the statement shows, which have no input.
void add_shown_samples(const judge::Package& package, Archive& files);

// Copies a folder of the package, if it is there.
void add_folder_copy(const judge::Package& package, const std::string& from, const std::string& to,
                     Archive& files);

void add_statements(const std::vector<Statement>& statements, const judge::Host& host,
                    const std::string& folder, IcpcStyle style, Export& result);

// Returns the folder of submissions/ for AC, WA, TLE or RTE.
std::string folder_for(judge::Verdict verdict);
void add_submission(const ExportedSubmission& submission, const std::string& folder,
                    Archive& files);

}  // namespace joink::packager
