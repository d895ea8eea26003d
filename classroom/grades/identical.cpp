#include "classroom/grades/identical.hpp"

#include <map>
#include <set>

#include "classroom/hand_ins/short_list.hpp"
#include "common/text/words.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::judge {
namespace {

using Fingerprint = std::set<std::string>;

// The names of the files do not count, and nor does what an editor changes in saving them.
Fingerprint fingerprint_of(const Sources& program) {
  Fingerprint hashes;
  for (const auto& [name, file] : program.files) {
    std::string text;
    for (const std::string& line : split_lines(source_text(file))) {
      if (!trim(line).empty()) text += line.substr(0, line.find_last_not_of(" \t\r") + 1) + "\n";
    }
    hashes.insert(hash(text));
  }
  return hashes;
}

}  // namespace

void flag_identical_programs(Gradebook& book) {
  using RowsByHandIn = std::map<std::size_t, std::vector<std::size_t>>;
  std::map<Fingerprint, RowsByHandIn> copies;
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    const GradebookRow& row = book.rows[i];
    if (row.delivery == Delivery::Program) {
      copies[fingerprint_of(row.program)][row.hand_in].push_back(i);
    }
  }
  for (const auto& [fingerprint, hand_ins] : copies) {
    for (const auto& [own, rows] : hand_ins) {
      std::vector<std::string> others;
      for (const auto& [other, its_rows] : hand_ins) {
        if (others.size() == short_list_length) break;
        if (other != own) others.push_back(book.findings.results[its_rows.front()].name);
      }
      const std::string names = short_list(others, "; ", hand_ins.size() - 1 - others.size());
      for (const std::size_t row : rows) book.rows[row].identical_to = names;
    }
  }
}

}  // namespace joink::judge
