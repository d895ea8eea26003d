// Matches the files of a submission to a submit-answer problem with the package's tests, which the
// format leaves to each judge.
//
// A file answers the test whose name ends as its own path does, without an extension such as
// ".out": "3.out", "big/3.out" and "answers/secret/big/3" all answer secret/big/3. Where several
// tests fit, the longest match decides, and then secret tests come before samples.
#pragma once

#include <cstddef>
#include <map>

#include "judge/package/model/package.hpp"
#include "judge/sandbox/data.hpp"

namespace joink::judge {

// The key is the index of a test.
using SubmittedAnswers = std::map<std::size_t, Data>;

// Loads a file, a folder or a zip.
Sources load_answer_files(Sources sources);

// Throws InputError if a file fits two tests equally well, or two files fit one test.
SubmittedAnswers match_answers(const Package& package, const FileSet& files);

}  // namespace joink::judge
