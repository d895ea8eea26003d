#include "classroom/hand_ins/hand_in.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "classroom/hand_ins/assembly.hpp"
#include "classroom/hand_ins/short_list.hpp"
#include "classroom/hand_ins/source_graph.hpp"
#include "common/text/escape.hpp"
#include "judge/program/compile/language_of.hpp"
#include "judge/program/source/dialect.hpp"

namespace joink::judge {
namespace {

bool is_document_or_picture(const HandedFile& file) {
  static const std::set<std::string> extensions = {".pdf", ".doc",   ".docx", ".odt",
                                                   ".rtf", ".pages", ".md",   ".png",
                                                   ".jpg", ".jpeg",  ".heic", ".html"};
  return extensions.contains(file.extension());
}

std::string why_it_is_no_program(const Languages& languages, const HandedFile& file) {
  static const std::set<std::string> compiled = {".exe", ".class", ".jar", ".pyc", ".o"};
  const std::string name = quote(file.path, 200);
  if (file.path == "onlinetext.html" || file.path == "text.html") {
    return "it is text that was typed into the course system, and not a file";
  }
  if (file.path == "link.html") return "it is a web address, and not a file";
  if (file.size == 0 || languages.of_file(file.path) != nullptr) return name + " is empty";
  if (is_document_or_picture(file)) return name + " is a document or a picture, and not a program";
  if (compiled.contains(file.extension())) return name + " is compiled, and its source is missing";
  if (file.extension() == ".ipynb") return name + " is a notebook; export it as a .py file";
  return "no language is known for " + name;
}

// A beginner's "print x" is a syntax error, and no sign of Python 2, unless somebody says
// otherwise.
void presume_python3(const Host& host, const Metadata& metadata, Attempt& attempt) {
  const Language* const language = host.languages().of_file(attempt.sources.entry);
  const auto entry = attempt.sources.files.find(attempt.sources.entry);
  if (language == nullptr || language->id != "python3" || !host.settings().language.empty() ||
      !metadata.languages.empty() || entry == attempt.sources.files.end()) {
    return;
  }
  const std::string& text = entry->second.bytes;
  if (text.starts_with("#!") && is_python2(text.substr(0, text.find('\n')))) return;
  attempt.sources.language = language->id;
  if (attempt.without_strays) attempt.without_strays->language = language->id;
}

class AttemptFinder {
 public:
  AttemptFinder(const Host& host, Listing files, HandIn& hand_in)
      : host_(host), files_(host, std::move(files)), hand_in_(hand_in) {}

  void add_answers() {
    Attempt answers;
    for (const HandedFile& file : files_.all()) {
      const std::string* const bytes =
          is_document_or_picture(file) ? nullptr : files_.bytes_of(file);
      if (bytes == nullptr) continue;
      if (answers.sources.files.empty()) answers.file = {.path = file.path, .dates = file.dates};
      answers.sources.files[file.original_path] = {*bytes};
      answer_files_.insert(&file);
    }
    if (!answers.sources.files.empty()) hand_in_.attempts.push_back(std::move(answers));
  }

  void add_programs() {
    for (const auto& [id, sources] : sources_by_language()) {
      add_programs_of(SourceGraph(files_, *host_.languages().named(id), sources));
    }
    if (!hand_in_.attempts.empty()) return;
    for (const HandedFile& file : files_.all()) add_unusual_program(file);
  }

  void add_remarks() {
    std::vector<std::string> reasons = files_.faults();
    std::vector<std::string> unused;
    for (const HandedFile& file : files_.all()) {
      if (files_.has_failed(file)) continue;
      if (hand_in_.attempts.empty()) {
        reasons.push_back(why_it_is_no_program(host_.languages(), file));
      } else if (!assembler_.has_used(file) && !answer_files_.contains(&file)) {
        unused.push_back(quote(file.path, 200));
      }
    }
    if (hand_in_.attempts.empty() && reasons.empty()) reasons.emplace_back("the hand-in is empty");
    if (!reasons.empty()) hand_in_.remarks.push_back(short_list(reasons, "; "));
    if (!unused.empty()) hand_in_.remarks.push_back("not used: " + short_list(unused));
  }

 private:
  // The smallest are read first, so that a huge file cannot crowd out the program.
  std::map<std::string, std::vector<const HandedFile*>> sources_by_language() {
    std::multimap<std::uint64_t, const HandedFile*> by_size;
    for (const HandedFile& file : files_.all()) {
      if (host_.languages().of_file(file.path) != nullptr) by_size.emplace(file.size, &file);
    }
    std::map<std::string, std::vector<const HandedFile*>> sources;
    for (std::size_t count = 0; const auto& [size, file] : by_size) {
      if (++count > hand_in_limits::source_files) {
        hand_in_.remarks.push_back(fmt::format("only {} of its {} source files were read",
                                               hand_in_limits::source_files, by_size.size()));
        break;
      }
      if (files_.bytes_of(*file) != nullptr) {
        sources[host_.languages().of_file(file->path)->id].push_back(file);
      }
    }
    return sources;
  }

  void add_programs_of(const SourceGraph& graph) {
    std::vector<const SourceGraph::Node*> entries;
    for (const SourceGraph::Node& node : graph.nodes()) {
      if (node.role != SourceRole::Helper) entries.push_back(&node);
    }
    std::ranges::stable_sort(entries, [](const auto* one, const auto* other) {
      return one->role != other->role ? one->role < other->role
                                      : is_newer(*one->file, *other->file);
    });
    if (entries.size() > hand_in_limits::programs) {
      hand_in_.remarks.push_back(fmt::format("only the newest {} of {} programs were judged",
                                             hand_in_limits::programs, entries.size()));
      entries.resize(hand_in_limits::programs);
    }
    for (const SourceGraph::Node* entry : entries) {
      Attempt attempt{
          .sources = assembler_.assemble(graph.sources_of(*entry, Helpers::All)),
          .without_strays = assembler_.assemble(graph.sources_of(*entry, Helpers::Named)),
          .is_aid = entry->role == SourceRole::Aid};
      if (attempt.without_strays->files == attempt.sources.files) attempt.without_strays.reset();
      add(*entry->file, std::move(attempt));
    }
  }

  // Notepad saves "sol.py" as "sol.py.txt". An executable or a shell script counts only where there
  // is no source.
  void add_unusual_program(const HandedFile& file) {
    const Languages& languages = host_.languages();
    const std::string stem = std::filesystem::path(file.path).stem();
    const Language* const language = file.extension() == ".txt" ? languages.of_file(stem) : nullptr;
    const bool has_language = language != nullptr ||
                              languages.fallback_for(to_lower(file.path)) != nullptr ||
                              !host_.settings().language.empty();
    const bool may_run = file.executable || file.extension().empty() || file.extension() == ".out";
    if (is_document_or_picture(file) || file.size == 0 || (!has_language && !may_run)) return;
    if (hand_in_.attempts.size() == hand_in_limits::programs || files_.bytes_of(file) == nullptr) {
      return;
    }
    Sources sources = assembler_.assemble({&file});
    if (language != nullptr) sources.language = language->id;
    if (has_language || is_ready_made(languages, sources)) {
      add(file, {.sources = std::move(sources)});
    }
  }

  // A student may hand in a zip together with the files that it holds.
  void add(const HandedFile& entry, Attempt attempt) {
    const auto is_same = [&](const Attempt& other) {
      return other.sources.files == attempt.sources.files;
    };
    if (std::ranges::any_of(hand_in_.attempts, is_same)) return;
    attempt.file = {.path = entry.path, .dates = entry.dates};
    hand_in_.attempts.push_back(std::move(attempt));
  }

  const Host& host_;
  StudentFiles files_;
  HandIn& hand_in_;
  Assembler assembler_{host_.languages(), files_};
  std::set<const HandedFile*> answer_files_;
};

}  // namespace

void find_attempts(const Host& host, const Metadata& metadata, Listing files, HandIn& hand_in) {
  AttemptFinder finder(host, std::move(files), hand_in);
  if (metadata.submit_answer) {
    finder.add_answers();
  } else {
    finder.add_programs();
    for (Attempt& attempt : hand_in.attempts) presume_python3(host, metadata, attempt);
  }
  finder.add_remarks();
}

}  // namespace joink::judge
