#include "judge/package/contest_files.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/files/values.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// The tools and their versions have different keys for one thing.
std::string first_text_of(const Yaml& map, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    const Yaml* const value = map.find(key);
    if (value != nullptr && value->kind() != Yaml::Kind::Null) return value->text();
  }
  return "";
}

std::string rgb_of(const Yaml& problem) {
  std::string rgb = first_text_of(problem, {"rgb"});
  if (rgb.starts_with('#')) rgb.erase(0, 1);
  if (rgb.size() == 3) rgb = {rgb[0], rgb[0], rgb[1], rgb[1], rgb[2], rgb[2]};
  const bool is_hex = to_lower(rgb).find_first_not_of("0123456789abcdef") == std::string::npos;
  if (rgb.empty() || (rgb.size() == 6 && is_hex)) return rgb;
  problem.at("rgb").expected("a colour such as '#ff8800'");
}

// CMS lists only the names of its tasks.
ListedProblem listed_problem(const Yaml& entry) {
  if (entry.kind() == Yaml::Kind::Scalar) return {entry.text()};
  ListedProblem problem{.id = first_text_of(entry, {"id", "short-name"}),
                        .label = first_text_of(entry, {"label", "letter"}),
                        .rgb = rgb_of(entry),
                        .color = first_text_of(entry, {"color"})};
  if (problem.id.empty()) entry.fail("a problem needs an 'id', which names its folder");
  if (!first_text_of(entry, {"time_limit"}).empty()) {
    problem.time_limit = entry.at("time_limit").number();
  }
  return problem;
}

std::vector<ListedProblem> listed_problems(const Yaml& list) {
  std::vector<ListedProblem> problems;
  for (const Yaml& entry : list.items()) {
    ListedProblem problem = listed_problem(entry);
    if (problem.label.empty()) problem.label = label_at(problems.size());
    for (const auto key : {&ListedProblem::id, &ListedProblem::label}) {
      if (std::ranges::count(problems, problem.*key, key) == 0) continue;
      entry.fail("an earlier problem is called " + quote(problem.*key) + " too");
    }
    problems.push_back(std::move(problem));
  }
  return problems;
}

// BAPCtools lets contest.yaml give the order as a list of labels, or as one word of them.
void sort_by_labels(const Yaml& order, std::vector<ListedProblem>& problems) {
  std::vector<std::string> labels = words_of(order);
  if (order.kind() == Yaml::Kind::Scalar) {
    for (const char letter : order.text()) labels.emplace_back(1, letter);
  }
  std::ranges::stable_sort(problems, {}, [&](const ListedProblem& problem) {
    return std::ranges::find(labels, problem.label);
  });
}

}  // namespace

const ListedProblem* ContestFiles::find(const fs::path& package) const {
  const std::string id = is_directory(package) ? package.filename() : package.stem();
  const auto found = std::ranges::find(problems, id, &ListedProblem::id);
  return found == problems.end() ? nullptr : &*found;
}

ContestFiles read_contest_files(const fs::path& folder) {
  const auto load = [&](const char* name) {
    std::error_code unreadable;
    return is_regular_file(folder / name, unreadable) ? Yaml::load(folder / name) : Yaml();
  };
  const Yaml contest = load("contest.yaml");
  const Yaml problems = load("problems.yaml");
  ContestFiles files{
      .name = first_text_of(contest, {"formal_name", "title", "description", "name"}),
      .subtitle = first_text_of(contest, {"subtitle"}),
      .author = first_text_of(contest, {"author"})};
  for (const Yaml* list :
       {problems.kind() == Yaml::Kind::List ? &problems : problems.find("problems"),
        contest.find("problems"), contest.find("tasks")}) {
    if (list != nullptr && files.problems.empty()) files.problems = listed_problems(*list);
  }
  if (const Yaml* order = contest.find("order")) sort_by_labels(*order, files.problems);
  return files;
}

std::string label_at(std::size_t index) {
  return (index < 26 ? "" : label_at(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

}  // namespace joink::judge
