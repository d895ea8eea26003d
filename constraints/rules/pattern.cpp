// A word has the pattern that the user gave it.
#include <algorithm>
#include <utility>

#include "common/text/escape.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

std::string text_of_letters(const LetterSet& letters) {
  std::string text;
  for (std::size_t letter = 0; letter < letters.size(); ++letter) {
    if (letters[letter]) text += static_cast<char>(letter);
  }
  return text;
}

// Most words have one class of letters, and their length is then their node's affair.
class OfLetters : public Rule {
 public:
  OfLetters(const Constraints& format, FieldId of, const LetterSet& letters)
      : Rule(format, of), letters_(letters) {
    is_local = true;
  }

  bool admits(const Values& values, const Memory& /*memory*/) const override {
    return stray_letter_in(values) == values.latest[field].word.size();
  }

  std::string complaint(const Constraints& format, const Values& values,
                        const Memory& /*memory*/) const override {
    const std::size_t at = stray_letter_in(values);
    return forbids("letter " + std::to_string(at + 1) + " of " +
                   name_of_latest(format, field, values) + " is " +
                   quote(values.latest[field].word.substr(at, 1)));
  }
  void print(Printout& printout) const override {
    printout.letters[field] = class_text_of(letters_);
  }

  void choose_letters(std::string& alphabet) const override {
    alphabet = text_of_letters(letters_);
  }

 private:
  std::size_t stray_letter_in(const Values& values) const {
    const std::string& word = values.latest[field].word;
    return std::find_if(
               word.begin(), word.end(),
               [&](char letter) { return !letters_[static_cast<unsigned char>(letter)]; }) -
           word.begin();
  }

  LetterSet letters_;
};

class Matches : public Rule {
 public:
  Matches(const Constraints& format, FieldId of, Pattern pattern)
      : Rule(format, of), pattern_(std::move(pattern)) {
    bool is_fixed = true;
    pattern_.for_each_count(
        [&](const Expression& count) { is_fixed &= count.kind == Expression::Kind::Constant; });
    if (is_fixed) fixed_ = pattern_.regex_for({});
  }

  bool admits(const Values& values, const Memory& /*memory*/) const override {
    const std::string& word = values.latest[field].word;
    return (fixed_ ? longest_match(*fixed_, word)
                   : longest_match(pattern_.regex_for(values), word)) == word.size();
  }

  void print(Printout& printout) const override {
    printout.patterns[field] = pattern_.text(printout.format);
  }
  void choose_letters(std::string& alphabet) const override {
    alphabet = text_of_letters(pattern_.all_letters());
  }

#ifndef JOINK_STANDALONE
  std::optional<std::string> draw_word(Draft& draft, std::size_t length) const override {
    std::string word;
    append(fixed_ ? *fixed_ : pattern_.regex_for(draft.values()), length, draft.random(), word);
    return word;
  }
#endif

 private:
#ifndef JOINK_STANDALONE
  // A count goes past its least only while the word is shorter than `length`.
  static void append(const Regex& regex, std::size_t length, Random& random, std::string& word) {
    constexpr std::size_t longest_word = 20'000'000;
    if (regex.kind == Regex::Kind::Choice) {
      append(regex.parts[random.below(regex.parts.size())], length, random, word);
      return;
    }
    const std::string letters = text_of_letters(regex.bytes);
    const std::size_t room = std::max(regex.least, length - std::min(length, word.size()));
    const Range counts{static_cast<Number>(regex.least),
                       static_cast<Number>(std::min(regex.most, room))};
    const auto count =
        static_cast<std::size_t>(std::min<Number>(size_in(counts, random), longest_word));
    if (!letters.empty()) {
      word += count == 1 ? std::string(1, random.pick(letters))
                         : WordStyle(letters, {}, random).draw(count, random);
    }
    for (std::size_t i = 0;
         i < count && word.size() < longest_word && (i < regex.least || word.size() < length);
         ++i) {
      for (const Regex& part : regex.parts) append(part, length, random, word);
    }
  }
#endif

  Pattern pattern_;
  std::optional<Regex> fixed_;
};

}  // namespace

void parse_pattern(ClauseReader& clause) {
  if (clause.kind != Clause::Kind::Pattern) return;
  if (clause.pattern.kind == Regex::Kind::Run) {
    clause.state<OfLetters>(clause.field, clause.pattern.letters);
  } else {
    clause.state<Matches>(clause.field, clause.pattern);
  }
}

#ifndef JOINK_STANDALONE
std::shared_ptr<const Rule> rule_of_letters(const Constraints& format, FieldId field,
                                            const std::string& letters) {
  return std::make_shared<OfLetters>(format, field, letters_in(letters));
}

// Examples show no pattern; word.cpp has what they do show.
void propose_pattern(Survey& /*survey*/) {}
#endif

}  // namespace joink::constraints
