#include "classroom/students/spreadsheet.hpp"

#include <csv.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include <boost/algorithm/string/join.hpp>

#include "classroom/students/spelling.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/source.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_sheet_bytes = std::size_t{16} << 20U;
constexpr std::string_view byte_order_mark = "\uFEFF";

std::string recoded(const std::string& bytes, const std::string& encoding,
                    const std::string& file) {
  const auto [text, unread] = recode(bytes, encoding, "--roster-encoding");
  if (unread == 0) return text;
  const std::string line = text.substr(text.rfind('\n') + 1) + bytes[bytes.size() - unread];
  throw InputError({file, 1 + std::ranges::count(text, '\n')},
                   quote(line, 200) + " is not in " + escape(encoding) +
                       "; save the sheet as 'CSV UTF-8', or name its encoding, as in "
                       "'--roster-encoding windows-1252'");
}

struct RowCollector {
  SheetRow row;
  std::vector<SheetRow> rows;
  std::size_t offset = 0;

  static void add_cell(void* bytes, std::size_t size, void* collector) {
    auto& [row, rows, offset] = *static_cast<RowCollector*>(collector);
    row.cells.push_back(tidy_name({static_cast<const char*>(bytes), size}));
    row.ends.push_back(offset);
  }

  static void end_row(int /*terminator*/, void* collector) {
    auto& [row, rows, offset] = *static_cast<RowCollector*>(collector);
    row.width = row.cells.size();
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) rows.push_back(std::move(row));
    row = {};
  }
};

std::size_t cell_start(const SheetRow& row, std::size_t column) {
  return column == 0 ? std::min(row.start, row.ends[0]) : row.ends[column - 1] + 1;
}

std::string written_cell(const Sheet& sheet, const SheetRow& row, std::size_t column) {
  if (column >= row.ends.size()) return "";
  return sheet.text.substr(cell_start(row, column), row.ends[column] - cell_start(row, column));
}

}  // namespace

const std::string& SheetRow::at(std::size_t column) const {
  static const std::string empty;
  return column < cells.size() ? cells[column] : empty;
}

std::optional<std::size_t> Sheet::column_called(const std::string& heading) const {
  const auto found = std::ranges::find(headings.cells, name_key(heading),
                                       [](const std::string& cell) { return name_key(cell); });
  if (found == headings.cells.end()) return std::nullopt;
  return found - headings.cells.begin();
}

std::string read_sheet(const std::filesystem::path& path, const std::string& encoding) {
  const DecodedSource decoded = decode(open_source(path));
  const std::string bytes = read_all(decoded.source, max_sheet_bytes);
  if (bytes.find('\0') != std::string::npos) {
    throw InputError({path}, "this is not a text file; save the sheet as 'CSV UTF-8'");
  }
  if (decoded.encoding == Encoding::Plain) return recoded(bytes, encoding, path);
  return std::string(byte_order_mark) + recoded(bytes, "UTF-8", path);
}

std::vector<SheetRow> rows_of(const std::string& text, char separator) {
  RowCollector collector;
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  // The parser tells no offsets, so it gets one byte at a time.
  std::size_t& at = collector.offset =
      text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  for (std::int64_t line = 1; at <= text.size(); ++at) {
    const char next = at < text.size() ? text[at] : '\n';
    if (collector.row.line == 0 && !is_space(next)) {
      collector.row.line = line;
      collector.row.start = at;
    }
    csv_parse(&parser, &next, 1, RowCollector::add_cell, RowCollector::end_row, &collector);
    if (next == '\n') ++line;
  }
  // Every line has been ended, so a row can be left over only if a quotation is still open.
  collector.row.is_unclosed = true;
  csv_fini(&parser, RowCollector::add_cell, RowCollector::end_row, &collector);
  csv_free(&parser);
  return collector.rows;
}

void move_to_front(Sheet& sheet, const std::vector<std::string>& headings) {
  std::vector<std::size_t> order;
  std::vector<std::string> cells;
  for (const std::string& heading : headings) {
    if (const auto column = sheet.column_called(heading)) {
      order.push_back(*column);
      cells.push_back(heading);
    }
  }
  const auto is_malformed = [&](const SheetRow& row) {
    return row.is_unclosed || row.cells.size() > sheet.headings.width;
  };
  if (std::equal(cells.begin(), cells.end(), sheet.headings.cells.begin()) ||
      std::ranges::any_of(sheet.rows, is_malformed)) {
    return;
  }
  for (std::size_t column = 0; column < sheet.headings.width; ++column) {
    if (std::ranges::count(order, column) > 0) continue;
    order.push_back(column);
    cells.push_back(written_cell(sheet, sheet.headings, column));
  }
  std::string text(sheet.text.starts_with(byte_order_mark) ? byte_order_mark : "");
  const auto add_row = [&] { text += boost::join(cells, std::string{sheet.separator}) + "\n"; };
  add_row();
  for (const SheetRow& row : sheet.rows) {
    std::ranges::transform(order, cells.begin(),
                           [&](std::size_t column) { return written_cell(sheet, row, column); });
    add_row();
  }
  const std::vector<SheetRow> moved = rows_of(text, sheet.separator);
  sheet.text = text;
  sheet.headings = moved.front();
  for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
    const std::int64_t line = sheet.rows[i].line;
    sheet.rows[i] = moved.at(i + 1);
    sheet.rows[i].line = line;
  }
}

std::string with_numbers(const Sheet& sheet, std::size_t column,
                         const std::map<std::size_t, std::string>& numbers) {
  std::string text = sheet.text;
  for (const auto& [row, number] : std::views::reverse(numbers)) {
    const std::vector<std::size_t>& ends = sheet.rows[row].ends;
    const bool needs_quotes = number.find(sheet.separator) != std::string::npos;
    const std::string cell = needs_quotes ? '"' + number + '"' : number;
    if (column < ends.size()) {
      const std::size_t start = cell_start(sheet.rows[row], column);
      text.replace(start, ends[column] - start, cell);
    } else {
      text.insert(ends.back(), std::string(column + 1 - ends.size(), sheet.separator) + cell);
    }
  }
  return text;
}

}  // namespace joink::judge
