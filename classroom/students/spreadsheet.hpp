// Reads the text files that spreadsheets save.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace joink::judge {

struct SheetRow {
  std::int64_t line = 0;           // The row starts on this line of the file.
  std::vector<std::string> cells;  // They are tidied as names are, and the last one is not empty.
  std::size_t width = 0;           // This also counts the empty cells at the end.
  bool is_unclosed = false;        // A quotation mark in it has swallowed the rest of the file.
  std::size_t start = 0;           // The first cell starts at this offset in the text.
  std::vector<std::size_t> ends;   // Each cell ends at such an offset.

  const std::string& at(std::size_t column) const;  // A cell past the last is empty.
};

struct Sheet {
  std::string file;
  std::string text;
  char separator = '\t';
  SheetRow headings;
  std::vector<SheetRow> rows;  // These follow the headings.

  // Case, blanks and punctuation do not matter.
  std::optional<std::size_t> column_called(const std::string& heading) const;
};

// Returns the text in UTF-8. A byte-order mark overrules `encoding`, and is kept. Throws
// InputError, with the line, if the file is not in that encoding.
std::string read_sheet(const std::filesystem::path& path, const std::string& encoding);

// Returns the rows that are not empty.
std::vector<SheetRow> rows_of(const std::string& text, char separator);

// Moves the columns with these headings to the front, and spells the headings in this way. Every
// other cell keeps its bytes, and every row its line.
void move_to_front(Sheet& sheet, const std::vector<std::string>& headings);

// Returns the sheet's text with numbers in one column. Their keys are the indices of their rows.
// Every other byte stays as it is.
std::string with_numbers(const Sheet& sheet, std::size_t column,
                         const std::map<std::size_t, std::string>& numbers);

}  // namespace joink::judge
