// What goes back into the course system. The importers are mod/assign/feedback/offline and
// mod/assign/feedback/file/importziplib.php of Moodle, and lib/gradebook_importer.rb of Canvas.
#include <zip.h>

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "classroom/report/gradebook_report.hpp"
#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

// Returns the student's points in the course system, unless the teacher has to decide on them.
std::optional<double> points_to_upload(const Gradebook& book, std::size_t index, double most,
                                       const std::string& old_cell, Warnings& warnings) {
  const GradebookRow& row = book.rows[index];
  const std::optional<GroupScore> score = book.score(index);
  const auto withhold = [&](const char* why) {
    warnings.push_back(escape(book.findings.results[index].name) + ": no grade is uploaded, " +
                       why);
    return std::nullopt;
  };
  if (row.is_doubtful) return withhold("since it is in doubt which hand-in is this student's");
  if (!score) return std::nullopt;
  if (row.has_unjudged_program) return withhold("since a program could not be judged");
  if (equal_ignoring_case(old_cell, "EX")) return withhold("since the student is excused");
  if (score->max_score.value_or(0) <= 0 || book.findings.package.metadata.lowest_score_wins) {
    throw Error("--upload needs a problem whose best score is a stated maximum");
  }
  return most * std::clamp(score->score / *score->max_score, 0.0, 1.0);
}

}  // namespace

std::string upload_csv(const Gradebook& book, const GradeColumn& column, Warnings& warnings) {
  const Sheet& sheet = book.roster.sheet;
  std::map<std::size_t, std::string> cells;
  std::int64_t replaced = 0;
  for (const auto& [row, student] : book.roster.student_in_row) {
    const std::string& old_cell = sheet.rows[row].at(column.index);
    const auto points = points_to_upload(book, student, column.most, old_cell, warnings);
    if (!points) continue;
    std::string& cell = cells[row] = fmt::format("{:.2f}", *points);
    if (!old_cell.empty() && parse_points(old_cell) != parse_points(cell)) ++replaced;
    std::ranges::replace(cell, '.', column.decimal_sign);
  }
  if (replaced > 0) {
    warnings.push_back("the upload changes " + count_of(replaced, "grade") +
                       " that the roster had");
  }
  return with_numbers(sheet, column.index, cells);
}

std::string feedback_zip(const FileContents& pages) {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.path() / "feedback.zip";
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(path.c_str(), ZIP_CREATE, nullptr),
                                               zip_discard);
  const auto require = [&](bool holds) {
    if (holds) return;
    throw Error(fmt::format("cannot zip the pages: {}", zip ? zip_strerror(zip.get()) : "no file"));
  };
  require(zip != nullptr);
  for (const auto& [name, page] : pages) {
    zip_source_t* const source = zip_source_buffer(zip.get(), page.data(), page.size(), 0);
    const bool is_added = zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8) >= 0;
    if (!is_added) zip_source_free(source);
    require(is_added);
  }
  require(zip_close(zip.get()) == 0);
  std::ignore = zip.release();
  return read_file(path);
}

}  // namespace joink::judge
