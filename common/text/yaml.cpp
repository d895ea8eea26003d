#include "common/text/yaml.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <utility>

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"

namespace joink {

// Builds the tree from the parser's events, and stops as soon as a limit is passed.
class YamlBuilder : public YAML::EventHandler {
 public:
  YamlBuilder(std::string name, std::string_view text) {
    root_.where_ = {std::move(name), 1};
    int line = 0;
    bool in_indentation = true;
    for (const char c : text) {
      if (c == '\t' && in_indentation) tabbed_lines_.insert(line);
      line += c == '\n' ? 1 : 0;
      in_indentation = c == '\n' || (in_indentation && c == ' ');
    }
  }

  // yaml-cpp takes such a line to be indented less than it looks, or stumbles over it.
  void refuse_tab(const YAML::Mark& mark) const {
    if (!tabbed_lines_.contains(mark.line) || std::ranges::any_of(open_, &Collection::is_flow)) {
      return;
    }
    throw InputError({root_.where_.file, mark.line + 1},
                     "this line is indented with a tab, and YAML allows only spaces there");
  }

  Location locate(const YAML::Mark& mark) const {
    return {root_.where_.file, mark.line + 1, mark.column + 1};
  }
  Yaml take() { return std::move(root_); }

  // On a stray token the parser stands still, and reports empty documents for ever.
  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(document_start_, mark.pos) == mark.pos) {
      throw InputError(locate(mark), "not valid YAML: a stray character");
    }
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(make(Yaml::Kind::Null, mark), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    Yaml value = make(Yaml::Kind::Scalar, mark);
    value.text_ = text;
    value.is_bare_ = tag == "?";
    add(std::move(value), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw InputError(locate(mark), "an alias stands inside itself");
    charge_copy(found->second, open_.size(), locate(mark));
    add(found->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open_.push_back({.value = make(Yaml::Kind::List, mark),
                     .anchor = anchor,
                     .is_flow = style == YAML::EmitterStyle::Flow});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open_.push_back({.value = make(Yaml::Kind::Map, mark),
                     .anchor = anchor,
                     .is_flow = style == YAML::EmitterStyle::Flow});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    Yaml value;
    YAML::anchor_t anchor = YAML::NullAnchor;
    bool is_flow = false;     // It stands between brackets.
    std::optional<Yaml> key;  // That waits for its value.
    std::set<std::string> keys;
  };

  void charge(std::size_t values, std::size_t depth, const Location& where) {
    values_ += values;
    if (values_ > Yaml::max_values) {
      throw InputError(where, "more than " + std::to_string(Yaml::max_values) + " values");
    }
    if (depth >= Yaml::max_depth) {
      throw InputError(where, "nested more than " + std::to_string(Yaml::max_depth) + " deep");
    }
  }

  // A long text counts as many values, since each copy of it takes memory.
  void charge_copy(const Yaml& value, std::size_t depth, const Location& where) {
    charge(1 + (value.key_.size() + value.text_.size()) / 128, depth, where);
    for (const Yaml& child : value.children_) charge_copy(child, depth + 1, where);
  }

  Yaml make(Yaml::Kind kind, const YAML::Mark& mark) {
    refuse_tab(mark);
    Yaml value;
    value.kind_ = kind;
    value.where_ = locate(mark);
    charge(1, open_.size(), value.where_);
    return value;
  }

  // The key "<<" stands for those entries of a map, or of a list of maps, that are not given.
  static void merge(Collection& map) {
    std::vector<Yaml>& entries = map.value.children_;
    const auto place = std::ranges::find(entries, "<<", &Yaml::key_);
    const std::vector others =
        place->kind_ == Yaml::Kind::List ? place->items() : std::vector{*place};
    entries.erase(place);
    for (const Yaml& other : others) {
      for (const Yaml& entry : other.entries()) {
        if (map.keys.insert(entry.key_).second) entries.push_back(entry);
      }
    }
  }

  void close() {
    Collection done = std::move(open_.back());
    open_.pop_back();
    if (done.keys.contains("<<")) merge(done);
    add(std::move(done.value), done.anchor);
  }

  void add(Yaml value, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      charge_copy(value, 0, value.where_);
      anchors_[anchor] = value;
    }
    if (!open_.empty()) {
      add_to(open_.back(), std::move(value));
    } else if (value.kind_ != Yaml::Kind::Null) {
      if (root_.kind_ != Yaml::Kind::Null) value.fail("a second document; expected only one");
      root_ = std::move(value);
    }
  }

  static void add_to(Collection& parent, Yaml value) {
    if (parent.value.kind_ == Yaml::Kind::Map && !parent.key) {
      if (value.kind_ == Yaml::Kind::Null) value.kind_ = Yaml::Kind::Scalar;
      if (!parent.keys.insert(value.text()).second) {
        value.fail("the key " + quote(value.text_) + " is given twice");
      }
      parent.key = std::move(value);
      return;
    }
    if (parent.key) {
      value.key_ = std::move(parent.key->text_);
      value.where_ = std::move(parent.key->where_);
      parent.key.reset();
    }
    parent.value.children_.push_back(std::move(value));
  }

  Yaml root_;
  std::vector<Collection> open_;
  std::map<YAML::anchor_t, Yaml> anchors_;
  std::set<int> tabbed_lines_;
  std::size_t values_ = 0;
  int document_start_ = -1;
};

namespace {

// Before version 0.8, yaml-cpp does not take a lone CR for the end of a line. A text with NUL bytes
// is UTF-16, in which a byte of that value need not be a CR.
void replace_lone_carriage_returns(std::string& text) {
  if (text.find('\0') != std::string::npos) return;
  for (std::size_t at = 0; (at = text.find('\r', at)) != std::string::npos; ++at) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
}

// yaml-cpp may hold every open bracket, at over 200 bytes each, before it reports the first.
void bound_brackets(std::string_view text, const std::string& name) {
  const auto count = std::ranges::count_if(text, [](char c) { return c == '[' || c == '{'; });
  if (std::cmp_less_equal(count, Yaml::max_values)) return;
  throw InputError({name}, "more than " + std::to_string(Yaml::max_values) + " brackets");
}

}  // namespace

Yaml Yaml::parse(std::string bytes, const std::string& name) {
  if (bytes.size() > max_bytes) {
    throw InputError({name}, "the file is larger than the limit of " + size_text(max_bytes));
  }
  bound_brackets(bytes, name);
  replace_lone_carriage_returns(bytes);
  std::istringstream stream(bytes);
  YamlBuilder builder(name, bytes);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    builder.refuse_tab(error.mark);
    throw InputError(builder.locate(error.mark), "not valid YAML: " + escape(error.msg));
  }
  return builder.take();
}

std::string yaml_scalar(const std::string& text) {
  YAML::Emitter emitter;
  emitter << text;
  return emitter.c_str();
}

Yaml Yaml::load(const std::filesystem::path& path) {
  return parse(read_file(path, max_bytes), path.string());
}

const std::string& Yaml::text() const {
  if (kind_ != Kind::Scalar) expected("a single value");
  return text_;
}

std::int64_t Yaml::integer(std::int64_t low, std::int64_t high) const {
  const auto value = parse_integer(text_);
  if (!value || *value < low || *value > high) {
    expected("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
  }
  return *value;
}

double Yaml::number() const {
  const auto value = parse_number<double>(text_);
  if (!value) expected("a number");
  return *value;
}

bool Yaml::boolean() const {
  const std::string word = to_lower(text_);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  expected("true or false");
}

const std::vector<Yaml>& Yaml::items() const {
  if (kind_ != Kind::List && kind_ != Kind::Null) expected("a list");
  return children_;
}

const std::vector<Yaml>& Yaml::entries() const {
  if (kind_ != Kind::Map && kind_ != Kind::Null) expected("'key: value' lines");
  return children_;
}

const Yaml* Yaml::find(std::string_view key) const {
  const auto found = std::ranges::find(entries(), key, &Yaml::key_);
  return found == children_.end() ? nullptr : &*found;
}

const Yaml& Yaml::at(std::string_view key) const {
  const Yaml* const value = find(key);
  if (value == nullptr) fail("the key " + quote(key) + " is missing");
  return *value;
}

void Yaml::allow_only(const std::vector<std::string>& keys) const {
  for (const Yaml& entry : entries()) {
    if (std::ranges::find(keys, entry.key_) != keys.end()) continue;
    const std::string hint = suggest(entry.key_, keys);
    entry.fail("unknown key " + quote(entry.key_) +
               (hint.empty() ? "; expected " + list_choices(keys) : hint));
  }
}

void Yaml::fail(const std::string& cause) const { throw InputError(where_, cause); }

void Yaml::expected(const std::string& what) const {
  constexpr Names<Kind, 4> kinds{{"nothing", "a single value", "a list", "'key: value' lines"}};
  fail((key_.empty() ? "" : escape(key_) + ": ") + "expected " + what + ", found " +
       (kind_ == Kind::Scalar ? quote(text_) : kinds[kind_]));
}

}  // namespace joink
