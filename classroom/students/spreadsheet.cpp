#include "classroom/students/spreadsheet.hpp"

#include <csv.h>
#include <iconv.h>

#include <algorithm>
#include <utility>

#include "classroom/students/spelling.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/source.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_sheet_bytes = std::size_t{16} << 20U;

std::string recoded(std::string bytes, const std::string& encoding, const std::string& file) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InputError({"--roster-encoding"},
                     quote(encoding) + " is unknown; 'iconv --list' names the encodings");
  }
  std::string text(4 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  if (unread == 0) return text;
  const std::string line = text.substr(text.rfind('\n') + 1) + *from;
  throw InputError({file, 1 + std::ranges::count(text, '\n')},
                   quote(line, 200) + " is not in " + escape(encoding) +
                       "; save the sheet as 'CSV UTF-8', or name its encoding, as in "
                       "'--roster-encoding windows-1252'");
}

struct RowCollector {
  SheetRow row;
  std::vector<SheetRow> rows;

  static void add_cell(void* bytes, std::size_t size, void* collector) {
    static_cast<RowCollector*>(collector)->row.cells.push_back(
        tidy_name({static_cast<const char*>(bytes), size}));
  }

  static void end_row(int /*terminator*/, void* collector) {
    auto& [row, rows] = *static_cast<RowCollector*>(collector);
    row.width = row.cells.size();
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) rows.push_back(std::move(row));
    row = {};
  }
};

}  // namespace

std::string read_sheet(const std::filesystem::path& path, const std::string& encoding) {
  const DecodedSource decoded = decode(open_source(path));
  std::string bytes = read_all(decoded.source, max_sheet_bytes);
  if (bytes.find('\0') != std::string::npos) {
    throw InputError({path}, "this is not a text file; save the sheet as 'CSV UTF-8'");
  }
  return recoded(std::move(bytes), decoded.encoding == Encoding::Plain ? encoding : "UTF-8", path);
}

std::vector<SheetRow> rows_of(const std::string& text, char separator) {
  RowCollector collector;
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  for (std::int64_t number = 0; const std::string& line : split_lines(text)) {
    ++number;
    if (collector.row.line == 0 && !trim(line).empty()) collector.row.line = number;
    csv_parse(&parser, (line + "\n").data(), line.size() + 1, RowCollector::add_cell,
              RowCollector::end_row, &collector);
  }
  // Every line has been ended, so a row can be left over only if a quotation is still open.
  collector.row.is_unclosed = true;
  csv_fini(&parser, RowCollector::add_cell, RowCollector::end_row, &collector);
  csv_free(&parser);
  return collector.rows;
}

}  // namespace joink::judge
