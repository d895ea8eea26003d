#include "classroom/hand_ins/collect.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "classroom/students/spelling.hpp"
#include "common/text/escape.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

bool is_paperwork(const fs::path& name) {
  static const std::set<std::string> stems = {"readme", "index", "roster", "notes"};
  static const std::set<std::string> spreadsheets = {".csv", ".tsv", ".xls", ".xlsx", ".ods"};
  return stems.contains(name_key(name.stem().string())) || spreadsheets.contains(name.extension());
}

// A class of names such as "hw_1_2024_ann.py" is not the work of one Canvas student called "hw".
bool has_canvas_labels(const Listing& files) {
  constexpr std::size_t most_files_of_a_lone_student = 5;
  std::multiset<Sender> senders;
  for (const HandedFile& file : files) {
    const std::optional<Label> label = course_label(file.top());
    if (label && label->sender.system == CourseSystem::Canvas) senders.insert(label->sender);
  }
  return senders.size() <= most_files_of_a_lone_student || *senders.begin() != *senders.rbegin();
}

// "team_7_4012_90345_sol.py" may be from user 7, or from user 4012 for the group "Team_7".
class LabelReader {
 public:
  explicit LabelReader(const std::vector<Student>& roster) {
    for (const Student& student : roster) {
      if (student.system == CourseSystem::Canvas) ids_.insert(student.course_id);
      for (const std::string& group : student.groups) names_.insert(name_key(group));
      for (const std::string& alias : student.aliases) {
        names_.insert({name_key(alias), name_key(alias.substr(0, alias.find('@')))});
      }
    }
  }

  std::optional<Label> read(const std::string& name) const {
    const std::vector<Label> labels = course_labels(name);
    if (labels.empty()) return std::nullopt;
    return *std::ranges::max_element(labels, {}, [&](const Label& label) {
      return std::pair(ids_.contains(label.sender.id),
                       names_.contains(name_key(label.sender.name)));
    });
  }

 private:
  std::set<std::string> ids_;
  std::set<std::string> names_;
};

// Returns the file's label, and leaves in its path only what the student chose. Moodle's labels
// cannot be mistaken, so they count at any depth, as when each section has a folder.
std::optional<Label> take_label(HandedFile& file, const LabelReader& reader, bool is_from_canvas) {
  std::optional<Label> label;
  std::size_t end = 0;
  for (std::size_t start = 0; !label && start < file.path.size(); start = end + 1) {
    end = std::min(file.path.find('/', start), file.path.size());
    label = reader.read(file.path.substr(start, end - start));
    const bool may_be_from_canvas = is_from_canvas && file.top() == file.path;
    if (label && label->sender.system == CourseSystem::Canvas && !may_be_from_canvas) label.reset();
  }
  if (!label) {
    end = file.top().size();
    const bool is_folder = end < file.path.size();
    if (file.top() == ".." || (!is_folder && is_paperwork(file.path))) return std::nullopt;
    label = plain_label(file.top(), is_folder);
  }
  file.path = label->rest + file.path.substr(end);
  if (file.path.size() > 1 && file.path.starts_with('/')) file.path.erase(0, 1);
  const bool may_be_renamed =
      label->sender.system == CourseSystem::Canvas && file.name() == file.path;
  file.original_path = may_be_renamed ? without_copy_number(file.path) : file.path;
  file.dates.insert(file.dates.begin(), label->upload);
  return label;
}

struct Pile {
  bool late = false;
  Listing files;
};

std::map<Sender, Pile> sort_into_piles(Listing files, const LabelReader& reader,
                                       Warnings& warnings) {
  std::map<Sender, Pile> piles;
  std::set<std::string> sections;
  const bool is_from_canvas = has_canvas_labels(files);
  for (HandedFile& file : files) {
    const std::string path = file.path;
    const std::string top = file.top();
    const std::optional<Label> label = take_label(file, reader, is_from_canvas);
    if (!label) {
      warnings.push_back(quote(path, 200) + " was not taken for a student's hand-in");
      continue;
    }
    if (label->sender.system != CourseSystem::None) {
      sections.insert(tidy_name(top));
    }
    Pile& pile = piles[label->sender];
    pile.late = pile.late || label->late;
    if (is_clutter(file.path) || (file.is_folder() && file.fault.empty())) continue;
    pile.files.push_back(std::move(file));
  }
  // A section's folder is no student's.
  std::erase_if(piles, [&](const auto& pile) {
    return pile.second.files.empty() && pile.first.system == CourseSystem::None &&
           sections.contains(pile.first.name);
  });
  return piles;
}

}  // namespace

std::vector<HandIn> collect_hand_ins(const Host& host, const Metadata& metadata,
                                     const ClassFolder& folder, const std::vector<Student>& roster,
                                     Warnings& warnings, const cli::OnProgress& on_progress) {
  std::map<Sender, Pile> piles =
      sort_into_piles(list_class(folder, warnings), LabelReader(roster), warnings);
  std::multimap<std::string, HandIn> by_name;
  for (auto& [sender, pile] : piles) {
    if (on_progress) on_progress(by_name.size(), piles.size(), "reading " + sender.name);
    HandIn hand_in{.sender = sender, .late = pile.late};
    find_attempts(host, metadata, std::move(pile.files), hand_in);
    by_name.emplace(name_key(sender.name), std::move(hand_in));
  }
  std::vector<HandIn> hand_ins;
  hand_ins.reserve(by_name.size());
  for (auto& [name, hand_in] : by_name) hand_ins.push_back(std::move(hand_in));
  return hand_ins;
}

}  // namespace joink::judge
