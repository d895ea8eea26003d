// Problems as contestants get them: one sheet, or a booklet of them with a cover.
#pragma once

#include <string>
#include <vector>

#include "packager/statement/html.hpp"

namespace joink::packager {

// All that a sheet holds beside its statement is plain text in the statement's language.
struct Sheet {
  Statement statement;
  std::string label;
  std::string rgb;
  std::vector<std::string> limits;
  std::vector<Sample> samples;
  std::vector<std::vector<std::string>> subtasks;  // The first row, if any, has the headings.
};

struct Booklet {
  std::string name;
  std::string subtitle;
  std::string author;
  bool has_cover = false;
  std::vector<Sheet> sheets;  // There is at least one, and the cover is in the first's language.
};

// Both return the bytes of a file, and add a warning for each thing that it does not show. They
// throw InputError at the place in a statement that they cannot get past.
std::string booklet_as_html(const judge::Host& host, const Booklet& booklet,
                            judge::Warnings& warnings);
std::string booklet_as_pdf(const judge::Host& host, const Booklet& booklet,
                           judge::Warnings& warnings);

}  // namespace joink::packager
