// The forms in which a class's grades can be written. In each of them, names and messages are inert
// text. docs/teaching.md describes them.
#pragma once

#include <string>

#include "classroom/feedback/feedback.hpp"
#include "classroom/grades/gradebook.hpp"
#include "classroom/students/course_export.hpp"
#include "common/cli/terminal.hpp"

namespace joink::judge {

// These are for the teacher alone.
std::string gradebook_text(const Gradebook& book, const cli::Terminal& terminal);
std::string gradebook_csv(const Gradebook& book);
std::string gradebook_html(const Gradebook& book);

// Gives a text such as "25 students: 18 AC, 4 WA, 2 skipped, 1 missing."
std::string gradebook_summary(const Gradebook& book);

// Returns the roster as it was exported, with the grades that are sure in the column. Throws Error
// if the problem's scores cannot be put on the column's scale.
std::string upload_csv(const Gradebook& book, const GradeColumn& column, Warnings& warnings);

// Returns the bytes of a zip. There must be a page.
std::string feedback_zip(const FileContents& pages);

// This is for one student.
std::string feedback_page(const Feedback& feedback);

}  // namespace joink::judge
