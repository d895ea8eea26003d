// What examples can show of a field's words: a vocabulary, the kinds of their letters, numerals,
// brackets, or one S in a grid.
#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "common/text/words.hpp"
#include "constraints/draw/draft.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

constexpr std::size_t largest_vocabulary = 40;
constexpr std::size_t most_letters_of_a_grid = 8;

// A rule about each word by itself.
class WordRule : public Rule {
 public:
  WordRule(const Constraints& format, FieldId of) : Rule(format, of) { is_local = true; }
  bool admits(const Values& values, const Memory& /*memory*/) const final {
    return allows(values.latest[field].word);
  }

 private:
  virtual bool allows(const std::string& word) const = 0;
};

// A keyword of the programs that the examples lack does not show that any word will do.
class Vocabulary : public WordRule {
 public:
  Vocabulary(const Constraints& format, FieldId of, std::vector<std::string> words,
             std::shared_ptr<const std::set<std::string>> keywords)
      : WordRule(format, of), words_(std::move(words)), keywords_(std::move(keywords)) {}

  std::optional<std::string> draw_word(Draft& draft, std::size_t /*length*/) const override {
    return draft.random().pick(draft.beliefs().facts(field).words);
  }

 private:
  bool allows(const std::string& word) const override {
    return std::ranges::count(words_, word) > 0 || keywords_->contains(word);
  }

  std::vector<std::string> words_;
  std::shared_ptr<const std::set<std::string>> keywords_;
};

// The word has digits, letters and signs where one of the known words has them, as a date does.
class KnownShape : public WordRule {
 public:
  KnownShape(const Constraints& format, FieldId of, std::vector<std::string> words)
      : WordRule(format, of), words_(std::move(words)) {}

  std::optional<std::string> draw_word(Draft& draft, std::size_t /*length*/) const override {
    const FieldFacts& facts = draft.beliefs().facts(field);
    return word_like(draft.random().pick(facts.words), facts.alphabet, draft.random());
  }

 private:
  bool allows(const std::string& word) const override {
    return std::ranges::any_of(
        words_, [&](const std::string& known) { return have_same_kinds(known, word); });
  }

  std::vector<std::string> words_;
};

class KnownLetters : public WordRule {
 public:
  KnownLetters(const Constraints& format, FieldId of, std::string letters)
      : WordRule(format, of), letters_(std::move(letters)) {}

  void choose_letters(const Draft& /*draft*/, std::string& alphabet) const override {
    std::erase_if(alphabet,
                  [&](char letter) { return letters_.find(letter) == std::string::npos; });
  }

 private:
  bool allows(const std::string& word) const override {
    return word.find_first_not_of(letters_) == std::string::npos;
  }

  std::string letters_;
};

// A longer word starts with a known kind of letter, and with 0 only if a known word does.
class KnownStart : public WordRule {
 public:
  KnownStart(const Constraints& format, FieldId of, const std::vector<std::string>& words)
      : WordRule(format, of) {
    for (const std::string& word : words) starts_ += word.substr(0, 1);
  }

  void fix_word(Draft& draft, std::string& word, const Memory& /*memory*/) const override {
    if (!starts_.empty() && !allows(word)) word.front() = draft.random().pick(starts_);
  }

 private:
  bool allows(const std::string& word) const override {
    return word.size() < 2 || std::ranges::any_of(
                                  starts_,
                                  [&](char start) {
                                    return kind_of_letter(start) == kind_of_letter(word[0]) &&
                                           (start == '0' || word[0] != '0');
                                  });
  }

  std::string starts_;
};

// The word is a whole number of any length.
class Numeral : public WordRule {
 public:
  using WordRule::WordRule;

  void choose_letters(const Draft& /*draft*/, std::string& alphabet) const override {
    alphabet = "0123456789";
  }

  std::optional<std::string> draw_word(Draft& draft, std::size_t length) const override {
    std::string word =
        draft.column(field).word_style->draw(std::max<std::size_t>(length, 1), draft.random());
    const bool is_negative = length > 1 && draft.beliefs().facts(field).alphabet.starts_with('-') &&
                             draft.random().coin();
    if (is_negative) word.front() = '-';
    char& first_digit = word[is_negative ? 1 : 0];
    if (first_digit == '0' && length > 1) first_digit = '1';
    return word;
  }

 private:
  bool allows(const std::string& word) const override {
    const std::string_view digits = std::string_view(word).substr(word.starts_with('-') ? 1 : 0);
    return word == "0" ||
           (!digits.empty() && digits.front() != '0' && std::ranges::all_of(digits, is_digit));
  }
};

class Balanced : public WordRule {
 public:
  using WordRule::WordRule;

  std::optional<std::string> draw_word(Draft& draft, std::size_t length) const override {
    return balanced_brackets((length + 1) / 2, draft.random());
  }

 private:
  bool allows(const std::string& word) const override {
    std::ptrdiff_t depth = 0;
    for (const char letter : word) {
      depth += letter == '(' ? 1 : -1;
      if (depth < 0 || (letter != '(' && letter != ')')) return false;
    }
    return depth == 0;
  }
};

// The word has stood earlier, as a value of another field.
class MentionedBefore : public Rule {
 public:
  MentionedBefore(const Constraints& format, FieldId of, FieldId source)
      : Rule(format, of), source_(source) {
    scope = Constraints::root;
    noted_after = format.fields[source].node;
  }

  bool admits(const Values& values, const Memory& memory) const override {
    return memory.keys.contains(values.latest[field].word);
  }
  void note(const Values& values, Memory& memory) const override {
    memory.keys.insert(values.latest[source_].word);
  }

  std::optional<std::string> draw_word(Draft& draft, std::size_t /*length*/) const override {
    const std::vector<std::string>& earlier = draft.column(source_).words;
    return earlier.empty() ? std::nullopt : std::optional(draft.random().pick(earlier));
  }

  bool is_special_case(const Beliefs& /*beliefs*/) const override { return true; }

 private:
  FieldId source_;
};

// The letter stands exactly once in the words of a sequence.
class LetterOnce : public Rule {
 public:
  LetterOnce(const Constraints& format, FieldId of, char letter)
      : Rule(format, of), letter_(letter) {}

  bool admits(const Values& values, const Memory& memory) const override {
    return memory.total.floor() + times_in(values) <= 1;
  }
  void note(const Values& values, Memory& memory) const override {
    memory.total = memory.total + times_in(values);
  }
  bool admits_end(const Values& /*values*/, const Memory& memory) const override {
    return memory.total == Exact(1);
  }

  void choose_letters(const Draft& /*draft*/, std::string& alphabet) const override {
    std::erase(alphabet, letter_);
  }

  void fix_word(Draft& draft, std::string& word, const Memory& memory) const override {
    const auto [index, count] = draft.column(field).position;
    if (memory.total == Exact(0) && !word.empty() && word.find(letter_) == std::string::npos &&
        draft.random().below(count - index) == 0) {
      word[draft.random().below(word.size())] = letter_;
    }
  }

 private:
  Wide times_in(const Values& values) const {
    return std::ranges::count(values.latest[field].word, letter_);
  }

  char letter_;
};

}  // namespace

void propose_word(Survey& survey) {
  if (survey.is_number()) return;
  for (const FieldId source : survey.words)
    survey.propose<MentionedBefore>(confidence::fair, source);
  const FieldFacts& facts = survey.facts();
  if (facts.alphabet.empty()) return;
  if (survey.format.node_of(survey.field).count.is_free) {
    if (!facts.words.empty() && facts.words.size() <= largest_vocabulary) {
      survey.propose<Vocabulary>(confidence::none, facts.words, survey.keywords);
    }
    if (!facts.words.empty()) survey.propose<KnownShape>(confidence::none, facts.words);
    survey.propose<Numeral>(confidence::likely);
  }
  survey.propose<Balanced>(confidence::likely);
  survey.propose<KnownLetters>(confidence::fair, facts.alphabet);
  survey.propose<KnownStart>(confidence::slight, facts.words);
  if (facts.alphabet.size() > most_letters_of_a_grid) return;
  for (const char letter : facts.alphabet) survey.propose<LetterOnce>(confidence::fair, letter);
}

}  // namespace joink::constraints
