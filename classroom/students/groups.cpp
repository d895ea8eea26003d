#include "classroom/students/groups.hpp"

#include <algorithm>
#include <set>

#include "classroom/students/spelling.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// Moodle drops these characters from the name of a folder.
std::string as_folder_name(std::string name) {
  std::erase_if(name, [](char c) {
    return std::string_view(R"(&<>"`|':\/)").find(c) != std::string_view::npos;
  });
  std::ranges::replace(name, '_', ' ');
  return tidy_name(name);
}

// "team1_11" is "Team 1.11", and is not "Team 11.1".
std::string with_numbers_apart(const std::string& name) {
  std::string key;
  for (const std::string& word : name_words(name)) {
    if (!key.empty() && is_digit(key.back()) && is_digit(word.front())) key += '.';
    key += word;
  }
  return key;
}

// Canvas runs a group's name together, but adds the id of one of its members.
std::set<std::string> groups_fitting(const Sender& sender, const std::vector<Student>& students,
                                     std::set<std::string> groups) {
  const auto those_alike = [&](const auto& key_of) {
    std::set<std::string> alike;
    const std::string key = key_of(sender.name);
    for (const std::string& group : groups) {
      if (!key.empty() && key_of(group) == key) alike.insert(group);
    }
    return alike;
  };
  if (sender.system != CourseSystem::Canvas) {
    const std::set<std::string> exact = those_alike(as_folder_name);
    return exact.empty() ? those_alike(with_numbers_apart) : exact;
  }
  const auto member = std::ranges::find(students, sender.id, &Student::course_id);
  if (member != students.end() && member->system == sender.system) {
    groups = {member->groups.begin(), member->groups.end()};
  }
  return those_alike([](const std::string& name) { return name_key(name); });
}

}  // namespace

std::map<std::string, std::vector<std::size_t>> senders_by_group(
    const std::vector<Student>& students, const std::vector<Sender>& senders) {
  std::set<std::string> groups;
  for (const Student& student : students) {
    groups.insert(student.groups.begin(), student.groups.end());
  }
  std::map<std::string, std::vector<std::size_t>> by_group;
  for (std::size_t i = 0; i < senders.size(); ++i) {
    const std::set<std::string> fitting = groups_fitting(senders[i], students, groups);
    if (fitting.size() == 1) by_group[*fitting.begin()].push_back(i);
  }
  std::erase_if(by_group, [&](const auto& entry) {
    return std::ranges::count(entry.second, CourseSystem::Moodle,
                              [&](std::size_t i) { return senders[i].system; }) > 1;
  });
  return by_group;
}

}  // namespace joink::judge
