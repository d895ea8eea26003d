// What examples can show of a field's words: a vocabulary, the kinds of their letters, numerals,
// or brackets.
#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "common/text/words.hpp"
#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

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

class Balanced : public WordRule {
 public:
  using WordRule::WordRule;

  void print(Printout& printout) const override { printout.words[node] += " balanced"; }

#ifndef JOINK_STANDALONE
  std::optional<std::string> draw_word(Draft& draft, std::size_t length) const override {
    return balanced_brackets((length + 1) / 2, draft.random());
  }
#endif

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

}  // namespace

void parse_word(ClauseReader& clause) {
  const Constraints& format = clause.format;
  if (clause.says(Clause::Kind::OfField, "balanced")) {
    if (format.fields[clause.field].kind != Field::Kind::Word) {
      clause.fail("'balanced' follows a word of round brackets");
    }
    clause.state<Balanced>(clause.field);
  }
}

#ifndef JOINK_STANDALONE
namespace {

constexpr std::size_t largest_vocabulary = 40;

// A keyword of the programs that the examples lack does not show that any word will do.
class Vocabulary : public WordRule {
 public:
  Vocabulary(const Constraints& format, FieldId of, std::vector<std::string> words,
             std::shared_ptr<const std::set<std::string>> keywords)
      : WordRule(format, of), words_(std::move(words)), keywords_(std::move(keywords)) {}

  void print(Printout& printout) const override {
    std::string choices;
    for (const std::string& word : words_) {
      choices += (choices.empty() ? "" : "|") + literal_text_of(word);
    }
    printout.patterns[field] = "(" + choices + ")";
  }

  std::optional<std::string> draw_word(Draft& draft, std::size_t /*length*/) const override {
    return draft.random().pick(draft.beliefs().facts(field).words);
  }

  std::shared_ptr<const Rule> as_learnt(const Beliefs& beliefs) const override {
    return std::make_shared<Vocabulary>(beliefs.format(), field, beliefs.facts(field).words,
                                        keywords_);
  }

 private:
  bool allows(const std::string& word) const override {
    return std::ranges::count(words_, word) > 0 || keywords_->contains(word);
  }

  std::vector<std::string> words_;
  std::shared_ptr<const std::set<std::string>> keywords_;
};

// The word is one of those that stand both in the examples and in the programs. No problem asks for
// that, but those are the words that the programs look for.
class Keyword : public WordRule {
 public:
  Keyword(const Constraints& format, FieldId of, std::vector<std::string> words)
      : WordRule(format, of), words_(std::move(words)) {}

  std::optional<std::string> draw_word(Draft& draft, std::size_t /*length*/) const override {
    return draft.random().pick(words_);
  }
  bool is_special_case(const Beliefs& /*beliefs*/) const override { return true; }

 private:
  bool allows(const std::string& word) const override {
    return std::ranges::count(words_, word) > 0;
  }

  std::vector<std::string> words_;
};

// A line of text has no blank at either end, or else no two blanks together.
class TidyBlanks : public WordRule {
 public:
  TidyBlanks(const Constraints& format, FieldId of, bool at_ends)
      : WordRule(format, of), at_ends_(at_ends) {}

  void print(Printout& printout) const override {
    const std::string& name = printout.format.fields[field].name;
    if (at_ends_) {
      printout.statements.emplace(
          node, "where " + name + R"([1] != " " and )" + name + "[len(" + name + R"()] != " ")");
    } else {
      printout.guesses.emplace(node, name + " has no two blanks together");
    }
  }

  void fix_word(Draft& draft, std::string& word, const Memory& /*memory*/) const override {
    const char letter = draft.beliefs().facts(field).alphabet.back();
    for (std::size_t at = 0; at < word.size(); ++at) {
      if (is_stray(word, at)) word[at] = letter;
    }
  }

 private:
  bool is_stray(const std::string& word, std::size_t at) const {
    return word[at] == ' ' &&
           (at_ends_ ? at == 0 || at + 1 == word.size() : at > 0 && word[at - 1] == ' ');
  }

  bool allows(const std::string& word) const override {
    return at_ends_ ? !word.starts_with(' ') && !word.ends_with(' ')
                    : word.find("  ") == std::string::npos;
  }

  bool at_ends_;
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

  void choose_letters(std::string& alphabet) const override {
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

  void print(Printout& printout) const override {
    const Range lengths =
        printout.format.fields[printout.format.node_of(field).count.length.id].range;
    printout.patterns.try_emplace(field, "(0|[1-9][0-9]{0," + token_of(lengths.high - 1) + "})");
  }

  void choose_letters(std::string& alphabet) const override { alphabet = "0123456789"; }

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

void propose_for_any_length(Survey& survey) {
  const std::vector<std::string>& words = survey.facts().words;
  // If a field gives the length, then known words would keep that field from ever changing.
  const bool may_be_counted = std::ranges::any_of(survey.beliefs.held(), [&](const Belief& belief) {
    return !belief.is_dormant() &&
           belief.rule->field == survey.format.node_of(survey.field).count.length.id;
  });
  const double at_first = may_be_counted ? confidence::dormant : confidence::none;
  if (!words.empty() && words.size() <= largest_vocabulary) {
    survey.propose<Vocabulary>(at_first, words, survey.keywords);
  }
  if (!words.empty()) survey.propose<KnownShape>(at_first, words);
  survey.propose<Numeral>(confidence::likely);
  std::vector<std::string> keywords = words;
  std::erase_if(keywords, [&](const std::string& word) {
    return word.size() < 2 || !survey.keywords->contains(word);
  });
  if (!keywords.empty() && keywords != words) survey.propose<Keyword>(confidence::none, keywords);
}

}  // namespace

void propose_word(Survey& survey) {
  if (survey.is_number()) return;
  const FieldFacts& facts = survey.facts();
  if (facts.alphabet.empty()) return;
  if (survey.format.node_of(survey.field).count.is_free) propose_for_any_length(survey);
  if (survey.format.fields[survey.field].takes_blanks) {
    for (const bool at_ends : {true, false}) {
      survey.propose<TidyBlanks>(confidence::likely, at_ends);
    }
  }
  survey.propose<Balanced>(confidence::likely);
  survey.propose<KnownLetters>(confidence::fair, facts.alphabet);
  survey.propose<KnownStart>(confidence::slight, facts.words);
}
#endif

}  // namespace joink::constraints
