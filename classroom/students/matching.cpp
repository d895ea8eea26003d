#include "classroom/students/matching.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "classroom/students/groups.hpp"
#include "classroom/students/spelling.hpp"

namespace joink::judge {
namespace {

using Keys = std::set<std::string>;

// A student and a sender fit each other by a sign if they have one of its keys in common.
struct Sign {
  Keys (*of_student)(const Student&);
  Keys (*of_sender)(const Sender&);
  MatchKind kind = MatchKind::Sure;
};

// "Jan van Dijk" may be written "van Dijk, Jan" or "Dijk, Jan van".
Keys rotations_of(const Student& student) {
  Keys keys;
  std::string key = name_key(student.first_names + " " + student.last_name);
  for (const std::string& word : name_words(student.first_names + " " + student.last_name)) {
    key = key.substr(word.size()).append(word);
    keys.insert(key);
  }
  return keys;
}

Keys aliases_of(const Student& student) {
  Keys keys;
  for (const std::string& alias : student.aliases) {
    keys.insert({name_key(alias), name_key(alias.substr(0, alias.find('@')))});
  }
  return keys;
}

Keys plain_name_key(const Sender& sender) { return {name_key(sender.name)}; }

// Under anonymous grading, a sender is called "Participant", and a student "Participant 101".
bool has_name(const Student& student, const Sender& sender) {
  const std::string key = name_key(sender.name);
  const auto is_anonymous = [&](const std::string& alias) {
    return name_key(alias) == key + student.course_id;
  };
  return rotations_of(student).contains(key) || std::ranges::any_of(student.aliases, is_anonymous);
}

bool shares_a_word(const Student& student, const Sender& sender) {
  const std::vector<std::string> words = name_words(student.name);
  return std::ranges::any_of(name_words(sender.name), [&](const std::string& word) {
    return std::ranges::count(words, word) > 0;
  });
}

// Any other column of ids may hold the same numbers by chance, so the name must agree too.
constexpr Sign same_name_and_id{
    [](const Student& student) {
      Keys keys;
      for (const std::string& name : rotations_of(student)) {
        for (const std::string& id : student.aliases) keys.insert(fmt::format("{} {}", name, id));
      }
      return keys;
    },
    [](const Sender& sender) { return Keys{name_key(sender.name) + " " + sender.id}; }};

// This tells "José" from "Jose", and "Li Wei" from "Wei Li". Canvas puts the last name first.
constexpr Sign same_spelling{
    [](const Student& student) {
      const std::string first = name_key(student.first_names, Accents::Keep);
      const std::string last = name_key(student.last_name, Accents::Keep);
      return Keys{first + last, "canvas " + last + first};
    },
    [](const Sender& sender) {
      const char* const order = sender.system == CourseSystem::Canvas ? "canvas " : "";
      return Keys{order + name_key(sender.name, Accents::Keep)};
    }};

constexpr Sign same_name{rotations_of, plain_name_key};
constexpr Sign same_alias{aliases_of, plain_name_key};

// This finds "Ann Marie Lee" in "hw1_ann_lee". A short id could be any number in a file's name.
constexpr Sign part_of_name{
    [](const Student& student) {
      Keys keys = aliases_of(student);
      std::erase_if(keys, [](const std::string& key) { return key.size() < 4; });
      keys.merge(rotations_of(student));
      if (const std::vector<std::string> first = name_words(student.first_names); !first.empty()) {
        const std::string last = name_key(student.last_name);
        keys.insert({first.front() + last, last + first.front()});
      }
      return keys;
    },
    [](const Sender& sender) {
      constexpr std::size_t longest_name = 8;
      Keys keys;
      const std::vector<std::string> words = name_words(sender.name);
      for (std::size_t start = 0; start < words.size(); ++start) {
        std::string run;
        for (std::size_t i = start; i < std::min(words.size(), start + longest_name); ++i) {
          keys.insert(run += words[i]);
        }
      }
      if (!words.empty()) keys.insert(words.front() + words.back());
      return keys;
    },
    MatchKind::ByPartOfName};

class Matcher {
 public:
  Matcher(const std::vector<Student>& students, const std::vector<Sender>& senders)
      : students_(students), senders_(senders) {}

  void match_by_group() {
    const std::map<std::string, Indices> by_group = senders_by_group(students_, senders_);
    for (std::size_t i = 0; i < students_.size(); ++i) {
      std::set<Indices> own;
      for (const std::string& group : students_[i].groups) {
        if (by_group.contains(group)) own.insert(by_group.at(group));
      }
      if (own.size() == 1) give(i, *own.begin(), MatchKind::ByGroup);
      if (own.size() > 1) give(i, {}, MatchKind::SeveralGroups);
    }
  }

  // Canvas's ids are always those of people. One of Moodle's may be a group's, by chance.
  void match_by_course_id() {
    for (std::size_t i = 0; i < students_.size(); ++i) {
      const Student& student = students_[i];
      if (student.course_id.empty() || settled_students_.contains(i)) continue;
      Match match;
      for (std::size_t next = 0; next < senders_.size(); ++next) {
        const Sender& sender = senders_[next];
        if (sender.id != student.course_id || sender.system != student.system ||
            settled_senders_.contains(next)) {
          continue;
        }
        if (!has_name(student, sender)) {
          if (sender.system == CourseSystem::Moodle && !shares_a_word(student, sender)) continue;
          match.kind = MatchKind::ByIdAlone;
        }
        match.senders.push_back(next);
      }
      if (!match.senders.empty()) give(i, match.senders, match.kind);
    }
  }

  void match_by(const Sign& sign) {
    for (const auto& [students, senders] : claims_by(sign)) {
      const auto is_settled = [&](std::size_t student) {
        return settled_students_.contains(student);
      };
      if (std::ranges::any_of(students, is_settled)) continue;
      if (students.size() == 1 ? may_be_one_person(students_[*students.begin()], senders)
                               : are_partners(students, senders)) {
        for (const std::size_t student : students) give(student, senders, sign.kind);
      } else if (sign.kind == MatchKind::Sure) {
        deal_out(students, senders);
      }
    }
  }

  const std::vector<Match>& matches() const { return matches_; }

 private:
  using Indices = std::vector<std::size_t>;

  // Returns the senders that are still free, by the students whom they could be.
  std::map<std::set<std::size_t>, Indices> claims_by(const Sign& sign) const {
    std::map<std::string, Indices> by_key;
    for (std::size_t i = 0; i < students_.size(); ++i) {
      if (settled_students_.contains(i)) continue;
      for (const std::string& key : sign.of_student(students_[i])) by_key[key].push_back(i);
    }
    by_key.erase("");
    std::map<std::set<std::size_t>, Indices> claims;
    for (std::size_t i = 0; i < senders_.size(); ++i) {
      if (settled_senders_.contains(i)) continue;
      std::set<std::size_t> students;
      for (const std::string& key : sign.of_sender(senders_[i])) {
        students.insert(by_key[key].begin(), by_key[key].end());
      }
      if (!students.empty()) claims[students].push_back(i);
    }
    return claims;
  }

  // In a course system, each person has one id.
  bool may_be_one_person(const Student& student, const Indices& senders) const {
    Keys ids;
    for (const std::size_t i : senders) {
      if (senders_[i].id.empty()) continue;
      ids.insert(senders_[i].id);
      if (senders_[i].system == student.system) ids.insert(student.course_id);
    }
    return ids.size() <= 1;
  }

  // A hand-in such as "Ann Lee and Bo Li" has the whole name of each, and the names differ.
  bool are_partners(const std::set<std::size_t>& students, const Indices& senders) const {
    std::string unclaimed = name_key(senders_[senders.front()].name);
    return senders.size() == 1 && std::ranges::all_of(students, [&](std::size_t student) {
             return std::ranges::any_of(rotations_of(students_[student]),
                                        [&](const std::string& name) {
                                          const std::size_t at = unclaimed.find(name);
                                          if (at != std::string::npos) {
                                            unclaimed.replace(at, name.size(), " ");
                                          }
                                          return at != std::string::npos;
                                        });
           });
  }

  void deal_out(const std::set<std::size_t>& students, const Indices& senders) {
    auto next = senders.begin();
    for (const std::size_t student : students) {
      give(student, next == senders.end() ? Indices() : Indices{*next++}, MatchKind::Namesakes);
    }
  }

  void give(std::size_t student, const Indices& senders, MatchKind kind) {
    matches_[student] = {senders, kind};
    settled_students_.insert(student);
    settled_senders_.insert(senders.begin(), senders.end());
  }

  const std::vector<Student>& students_;
  const std::vector<Sender>& senders_;
  std::vector<Match> matches_ = std::vector<Match>(students_.size());
  std::set<std::size_t> settled_students_;
  std::set<std::size_t> settled_senders_;
};

}  // namespace

bool is_worksheet_of_another_assignment(const std::vector<Student>& students,
                                        const std::vector<Sender>& senders) {
  std::map<std::string, Keys> numbers_by_name;
  for (const Student& student : students) {
    if (student.system != CourseSystem::Moodle) continue;
    for (const std::string& name : rotations_of(student)) {
      numbers_by_name[name].insert(student.course_id);
    }
  }
  std::set<bool> agreements;
  for (const Sender& sender : senders) {
    const auto numbers = numbers_by_name.find(name_key(sender.name));
    if (sender.system != CourseSystem::Moodle || numbers == numbers_by_name.end()) continue;
    agreements.insert(numbers->second.contains(sender.id));
  }
  return agreements == std::set{false};
}

std::vector<Match> match_senders(std::vector<Student> students,
                                 const std::vector<Sender>& senders) {
  if (is_worksheet_of_another_assignment(students, senders)) {
    for (Student& student : students) {
      student.system = CourseSystem::None;
      student.course_id.clear();
    }
  }
  Matcher matcher(students, senders);
  matcher.match_by_group();
  matcher.match_by_course_id();
  for (const Sign& sign : {same_name_and_id, same_spelling, same_name, same_alias, part_of_name}) {
    matcher.match_by(sign);
  }
  return matcher.matches();
}

}  // namespace joink::judge
