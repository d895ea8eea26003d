// The PDF of booklet.hpp. XeTeX runs in the sandbox, and its complaints are traced to statements.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/program/run/worker.hpp"
#include "packager/preview/booklet_source.hpp"
#include "packager/statement/converter.hpp"

namespace joink::packager {
namespace {

constexpr const char* install_tex =
    "install the packages texlive-xetex, texlive-plain-generic, texlive-fonts-recommended, "
    "fonts-cmu and fonts-wqy-microhei";

// A second run fills in the references. The fixed date keeps the bytes the same.
constexpr const char* typesetting_script = R"(
export SOURCE_DATE_EPOCH=0 max_print_line=9999 error_line=254 half_error_line=238
typeset() {
  "$0" -progname=xelatex -fmt=xelatex -no-pdf -no-shell-escape -interaction=batchmode \
    -halt-on-error -file-line-error booklet >&2
}
typeset && if grep -q 'undefined references\|Rerun LaTeX' booklet.log; then typeset; fi &&
  xdvipdfmx -q -p a4 booklet)";

constexpr judge::RunLimits typesetting_limits{
    .time = judge::Seconds(120), .memory_mib = 2048, .output_mib = 256, .overrun = 1};

// booklet.cls logs this, and the number, at the start of each sheet.
constexpr std::string_view sheet_mark = "joink: problem ";

constexpr std::string_view overfull_mark = "Overfull \\hbox (";
constexpr int margin_points = 62;

// An environment that is left open shows only after the statement's end. Returns 0 for other
// errors.
std::int64_t opening_line(const std::string& said) {
  const std::vector<std::string> words = split_words(said);
  const auto word = std::ranges::find(words, "line");
  return words.end() - word > 1 ? parse_integer(word[1]).value_or(0) : 0;
}

// Reads TeX's log, in which an error is "FILE:LINE: CAUSE", and soon after that "l.LINE TEXT".
class TexLog {
 public:
  TexLog(const Booklet& booklet, judge::Warnings& warnings)
      : booklet_(booklet), warnings_(warnings) {}

  // Throws for the first error.
  void read(const std::string& log) {
    const std::vector<std::string> lines = split_lines(log);
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      if (line->starts_with(sheet_mark)) start_sheet(line->substr(sheet_mark.size()));
      if (line->starts_with("Missing character: ")) note_missing_character(*line);
      if (line->starts_with(overfull_mark)) note_overfull_line(*line);
      if (line != lines.begin() && line[-1] == "Runaway argument?") {
        runaway_ = line->substr(0, line->find(' '));
      }
      const std::size_t colon = line->find(':');
      const std::size_t end = line->find(": ");
      const auto number = colon < end && end != std::string::npos
                              ? parse_integer(line->substr(colon + 1, end - colon - 1))
                              : std::nullopt;
      const bool has_place = number && line->find_first_of("./") == 0;
      if (!has_place && !line->starts_with("! ")) continue;
      const auto context = std::find_if(
          line, lines.end(), [](const std::string& one) { return one.starts_with("l."); });
      fail(has_place ? Location{line->substr(0, colon), *number} : Location{},
           line->substr(has_place ? end + 2 : 2),
           context == lines.end() ? "" : split_words(*context).back());
    }
  }

  // Blames the statement that TeX had reached.
  [[noreturn]] void fail(const Location& at, const std::string& said,
                         const std::string& near) const {
    if (statement_ == nullptr) {
      throw Error(
          fmt::format("TeX fails before the first statement: {}; {}", escape(said), install_tex));
    }
    const std::string file = std::filesystem::path(at.file).lexically_normal();
    const std::string name = file.starts_with(folder_) ? file.substr(folder_.size()) : "";
    const std::string command = near.substr(std::min(near.rfind('\\'), near.size()));
    const std::string cause =
        "TeX says: " + escape(said) +
        (name.empty() || command.empty() ? "" : " (at " + escape(command) + ")");
    if (!name.empty() && name != "statement.tex") {
      const std::filesystem::path own = statement_->sources.front().where.file;
      throw InputError({own.parent_path() / name, at.line}, cause);
    }
    refuse_at(name.empty() ? opening_line(said) : at.line, cause);
    statement_->refuse(name.empty() ? runaway_ : command, cause);
  }

 private:
  void start_sheet(const std::string& number) {
    const auto index = parse_number<std::size_t>(number).value_or(0) - 1;
    if (index >= booklet_.sheets.size()) return;
    statement_ = &booklet_.sheets[index].statement;
    folder_ = number + "/";
  }

  // Throws if TeX has read the setter's own lines. Polygon's sections have two lines between them.
  void refuse_at(std::int64_t line, const std::string& cause) const {
    if (line <= 0 || (statement_->markup != Markup::Latex && statement_->markup != Markup::Olymp)) {
      return;
    }
    for (const auto& [where, text] : statement_->sources) {
      const std::int64_t lines = trim(text).empty() ? 0 : std::ranges::count(text, '\n') + 2;
      if (line <= lines) throw InputError({where.file, line}, cause);
      line -= lines;
    }
  }

  // The line is "Missing character: There is no X (U+0058) in font NAME!".
  void note_missing_character(const std::string& line) {
    const std::vector<std::string> words = split_words(line);
    if (statement_ == nullptr || words.size() < 6 || line.ends_with("nullfont!") ||
        !missing_.insert(folder_ + words[5]).second) {
      return;
    }
    lose(words[5], "the PDF lacks " + quote(words[5]) + ", which is not in its font");
  }

  // The line is "Overfull \hbox (80.5pt too wide) in paragraph at lines 3--4".
  void note_overfull_line(const std::string& line) {
    const std::string points =
        line.substr(overfull_mark.size(), line.find('.') - overfull_mark.size());
    if (statement_ == nullptr || parse_integer(points).value_or(0) < margin_points) return;
    lose("", "a line of the PDF runs off the page; break it, or make it shorter");
  }

  void lose(const std::string& excerpt, const std::string& cause) {
    Statement lenient = *statement_;
    lenient.losses = &warnings_;
    lenient.lose(excerpt, cause);
  }

  const Booklet& booklet_;
  judge::Warnings& warnings_;
  const Statement* statement_ = nullptr;
  std::string folder_;
  std::string runaway_;  // An argument that is never closed starts with this.
  std::set<std::string> missing_;
};

}  // namespace

std::string booklet_as_pdf(const judge::Host& host, const Booklet& booklet,
                           judge::Warnings& warnings) {
  const std::optional<std::filesystem::path> xetex = judge::find_program("xetex");
  if (!xetex) throw Error(std::string("a PDF needs TeX; ") + install_tex);
  const judge::Program program = converter_program(canonical(*xetex), typesetting_script);
  judge::Worker worker(host, program);
  const judge::RunResult run =
      worker.run({.files = booklet_source(host, booklet), .limits = typesetting_limits});
  TexLog log(booklet, warnings);
  log.read(worker.left_file("booklet.log").value_or(judge::Data()).bytes());
  const std::optional<judge::Data> pdf = worker.left_file("booklet.pdf");
  if (run.exited_with(0) && pdf) return pdf->bytes();
  const std::string said = std::string(trim(run.err.tail(300)));
  if (run.was_stopped_for_time()) log.fail({}, "nothing, and never ends", "");
  throw Error(
      fmt::format("TeX made no PDF, and {}: {}", describe_termination(run), escape_lines(said)));
}

}  // namespace joink::packager
