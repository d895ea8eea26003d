// Decides which language some sources are in. All of these functions take loaded sources.
#pragma once

#include <string>

#include "judge/program/host/host.hpp"
#include "judge/program/source/sources.hpp"
#include "judge/sandbox/verdict.hpp"

namespace joink::judge {

struct LanguageChoice {
  const Language* language = nullptr;
  std::string note;  // This says why there is no language, or why it is not the usual one.
  Verdict verdict = Verdict::Skipped;  // The sources get this verdict if there is no language.
};

LanguageChoice choose_language(const Languages& languages, const Sources& sources);

// Says whether the entry is an executable or a script that needs no language.
bool is_ready_made(const Languages& languages, const Sources& sources);

// Returns the language that a submission would be judged in, whether or not it is installed. It is
// null for a ready executable, and for sources in no known language or in several.
const Language* language_of(const Host& host, const Sources& sources);

// Lays a package's included files over a submission, which keeps its language. An included file
// with the name of the default entry point becomes the entry, unless the submission has its own.
Sources with_included(const Host& host, Sources sources, const FileSet& included);

}  // namespace joink::judge
