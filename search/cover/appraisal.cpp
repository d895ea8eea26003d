#include "search/cover/appraisal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <unordered_map>

#include <fmt/format.h>

#include "common/text/words.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/run/warm_box.hpp"
#include "search/document/description.hpp"
#include "search/engine/feedback/answer_kinds.hpp"

namespace joink::search {
namespace {

using Portrait = std::vector<FieldPortrait>;

// The sizes are relative to the largest input, since that may have 20 bytes or 20 million.
struct SizeClass {
  const char* name;
  int weight;  // The sizes share the random tests by this.
};
constexpr std::array<SizeClass, 4> size_classes = {
    {{"tiny", 4}, {"small", 12}, {"medium", 10}, {"large", 10}}};
constexpr std::size_t most_tiny_bytes = 60;
constexpr std::size_t most_small_bytes = 1000;
constexpr std::size_t share_of_large = 4;
constexpr std::size_t telling_answer_bytes = 1000;
constexpr Number least_large_answer = 1000;
constexpr Number share_of_largest_answer = 0.9L;
constexpr int least_tests_for_answer = 2;
constexpr std::size_t most_letters_in_name = 12;

const SizeClass& class_of(std::size_t bytes, std::size_t largest) {
  return size_classes.at(bytes * share_of_large >= largest ? 3
                         : bytes > most_small_bytes        ? 2
                         : bytes > most_tiny_bytes         ? 1
                                                           : 0);
}

std::string name_of_answer(const std::string& answer) {
  const std::string word = answer.substr(0, answer.find_first_of(" \n"));
  if (word.starts_with('-')) return "negative";
  if (word.size() > 1 && is_digit(word.front())) {
    return fmt::format("{}-digits", std::ranges::count_if(word, is_digit));
  }
  return word.size() > most_letters_in_name ? "long" : word;
}

// Whatever the other aims leave of the tests goes to luck. Where there are few kinds of answer, as
// with yes and no, each kind gets many tests.
void share_out_tests(Pool& pool, int tests) {
  int weights = 0;
  int kinds = 0;
  for (const auto& [key, merit] : pool.merits) {
    weights += merit.aim == Aim::Chance ? merit.wanted : 0;
    kinds += merit.aim == Aim::Answer ? 1 : 0;
  }
  for (auto& [key, merit] : pool.merits) {
    if (merit.aim == Aim::Chance) merit.wanted = (tests * merit.wanted + weights - 1) / weights;
    if (merit.aim == Aim::Answer) merit.wanted = std::max(least_tests_for_answer, tests / kinds);
  }
}

class Appraiser {
 public:
  Appraiser(Pool& pool, const Beliefs& beliefs, const Constraints& format)
      : pool_(pool), beliefs_(beliefs), format_(format), reached_(format.fields.size()) {}

  void run(int jobs) {
    std::vector<Specimen>& specimens = pool_.specimens;
    std::vector<Portrait> portraits(specimens.size());
    judge::for_each_index(jobs, specimens.size(), [&](std::size_t i) {
      portraits[i] = portray(format_, specimens[i].test.input.bytes());
    });
    std::size_t largest = 0;
    for (std::size_t i = 0; i < specimens.size(); ++i) {
      largest = std::max(largest, specimens[i].test.input.size());
      for (FieldId id = 0; id < portraits[i].size(); ++id) {
        const Range& own = portraits[i][id].range;
        reached_[id] = {std::min(reached_[id].low, own.low), std::max(reached_[id].high, own.high)};
      }
    }
    name_unreached_bounds();
    add_largest_answer();
    for (std::size_t i = 0; i < specimens.size(); ++i) {
      const SizeClass& size = class_of(specimens[i].test.input.size(), largest);
      add_bounds(specimens[i], portraits[i]);
      add_answer(specimens[i], size);
      add_luck(specimens[i], portraits[i], size);
      if (&size == &size_classes.back()) add_shapes(specimens[i], portraits[i]);
    }
  }

 private:
  const std::string& name_of(FieldId field) const { return format_.fields[field].name; }

  const Merit* bound(FieldId field, Number value, const char* end) {
    return pool_.know({Aim::Bound, name_of(field) + " = " + beliefs_.facts(field).token_for(value),
                       name_of(field) + "-" + end});
  }

  // What other fields bound, such as a vertex, has no limit of its own to reach.
  void name_unreached_bounds() {
    for (FieldId id = 0; id < reached_.size(); ++id) {
      const FieldFacts& facts = beliefs_.facts(id);
      if (!facts.is_single || reached_[id].is_empty() || facts.seen.is_empty()) continue;
      // The largest valid input that was found may be far from the limit.
      if (facts.is_count && !facts.high_is_limit) {
        pool_.know({Aim::Bound, name_of(id) + " above " + facts.token_for(reached_[id].high)});
      }
      if (facts.low_is_limit && facts.seen.low > -past_64_bits) bound(id, facts.seen.low, "min");
      if (facts.high_is_limit && facts.seen.high < past_64_bits) bound(id, facts.seen.high, "max");
    }
  }

  void add_bounds(Specimen& specimen, const Portrait& fields) {
    for (FieldId id = 0; id < fields.size(); ++id) {
      const Range& own = fields[id].range;
      if (own.is_empty()) continue;
      if (own.high == reached_[id].high) specimen.merits.push_back(bound(id, own.high, "max"));
      if (own.low == reached_[id].low && own.low != reached_[id].high) {
        specimen.merits.push_back(bound(id, own.low, "min"));
      }
    }
  }

  // It is the likeliest to overflow.
  void add_largest_answer() {
    const auto magnitude = [](const Specimen& one) {
      return largest_magnitude_in(one.test.answer.head(telling_answer_bytes));
    };
    Number largest = least_large_answer;
    for (const Specimen& one : pool_.specimens) largest = std::max(largest, magnitude(one));
    for (Specimen& one : pool_.specimens) {
      if (magnitude(one) < share_of_largest_answer * largest) continue;
      one.merits.push_back(pool_.know({Aim::Bound, "the largest answer", "answer-max"}));
    }
  }

  void add_answer(Specimen& specimen, const SizeClass& size) {
    const std::string start = specimen.test.answer.head(telling_answer_bytes);
    specimen.merits.push_back(pool_.know({Aim::Answer, size.name + (" " + kind_of_answer(start)),
                                          size.name + ("-answer-" + name_of_answer(start))}));
  }

  // Most mistakes show best where the values have no pattern.
  void add_luck(Specimen& specimen, const Portrait& fields, const SizeClass& size) {
    const auto is_patterned = [&](FieldId id) {
      const std::string_view trait = fields[id].trait.name;
      return (trait == "equal" || trait == "periodic" || trait == "runs" ||
              trait == "one-letter") &&
             !beliefs_.facts(id).is_constant();
    };
    for (FieldId id = 0; id < fields.size(); ++id) {
      if (is_patterned(id) && !beliefs_.facts(id).is_single) return;
    }
    const std::string name = size.name + std::string("-random");
    specimen.merits.push_back(pool_.know({Aim::Chance, name, name, size.weight}));
  }

  // Returns the first count that is at its limit, as the beginning of a test's name.
  std::string add_sizes(Specimen& specimen, const Portrait& fields) {
    std::string start;
    std::string sizes;
    for (FieldId id = 0; id < fields.size(); ++id) {
      if (!beliefs_.facts(id).is_count || fields[id].range.is_empty()) continue;
      const Number most = fields[id].range.high;
      const bool is_at_limit = most == reached_[id].high;
      if (is_at_limit && start.empty()) start = name_of(id) + "-max";
      sizes += name_of(id) + (is_at_limit                       ? "-max-"
                              : most * most < reached_[id].high ? "-few-"
                                                                : "-mid-");
    }
    if (!sizes.empty()) specimen.merits.push_back(pool_.know({Aim::Shape, sizes, sizes}));
    return start.empty() ? "large" : start;
  }

  void add_shapes(Specimen& specimen, const Portrait& fields) {
    const std::string start = add_sizes(specimen, fields);
    for (FieldId id = 0; id < fields.size(); ++id) {
      const auto& [range, values, trait] = fields[id];
      if (values == 0 || beliefs_.facts(id).is_count || trait.phrase.empty()) continue;
      const bool is_high = !range.is_empty() && range.high * range.high > reached_[id].high;
      const std::string_view shape = !trait.name.empty() ? trait.name : is_high ? "high" : "low";
      const std::string name = fmt::format("{}-{}-{}", start, name_of(id), shape);
      specimen.merits.push_back(pool_.know({Aim::Shape, name + (is_high ? " high" : ""), name}));
    }
  }

  Pool& pool_;
  const Beliefs& beliefs_;
  const Constraints& format_;
  std::vector<Range> reached_;  // The specimens hold these values between them.
};

}  // namespace

void appraise(Pool& pool, const Beliefs& beliefs, const Constraints& format, int tests, int jobs) {
  Appraiser(pool, beliefs, format).run(jobs);
  share_out_tests(pool, tests);
}

void keep_only_luck(Pool& pool) {
  for (Specimen& specimen : pool.specimens) {
    std::erase_if(specimen.merits, [](const Merit* merit) { return merit->aim != Aim::Chance; });
  }
  std::erase_if(pool.merits, [](const auto& entry) { return entry.second.aim != Aim::Chance; });
}

void put_in_order_of_trial(Pool& pool, Random& random) {
  random.shuffle(pool.specimens);
  // A specimen's rank is the fewest that come before it with any one of its merits.
  std::unordered_map<const Merit*, std::size_t> holders;
  std::vector<std::pair<std::tuple<bool, bool, std::size_t>, Specimen>> ranked;
  for (Specimen& specimen : pool.specimens) {
    std::size_t rank = pool.specimens.size();
    for (const Merit* merit : specimen.merits) rank = std::min(rank, holders[merit]++);
    const std::tuple key(!judge::suits_warm_run(specimen.test.input.size()), !specimen.is_test,
                         rank);
    ranked.emplace_back(key, std::move(specimen));
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  for (std::size_t i = 0; i < ranked.size(); ++i) pool.specimens[i] = std::move(ranked[i].second);
}

}  // namespace joink::search
