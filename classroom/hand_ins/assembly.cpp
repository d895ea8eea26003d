#include "classroom/hand_ins/assembly.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include "common/text/words.hpp"
#include "judge/program/source/imports.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// A source that is included must not be compiled by itself too, so it gets this after its name.
constexpr const char* header_suffix = ".h";

std::string lower_name(const fs::path& path) { return to_lower(path.filename().string()); }

bool may_include(const HandedFile& file) {
  static const std::set<std::string> extensions = {".c",   ".cc", ".cpp", ".cxx",
                                                   ".c++", ".h",  ".hh",  ".hpp"};
  return extensions.contains(file.extension());
}

bool may_be_data(const std::string& name) {
  return name.ends_with(".txt") || name.ends_with(".csv") || name.ends_with(".json") ||
         name.ends_with(".dat");
}

// Drops the folders that all of the files are in.
Sources from_common_folder(FileSet files, const std::string& entry) {
  std::string folder = entry.substr(0, entry.rfind('/') + 1);
  for (const auto& [path, file] : files) {
    folder.erase(std::ranges::mismatch(folder, path).in1, folder.end());
    folder.erase(folder.rfind('/') + 1);
  }
  Sources sources{.entry = entry.substr(folder.size())};
  for (auto& [path, file] : files) sources.files[path.substr(folder.size())] = std::move(file);
  return sources;
}

}  // namespace

Assembler::Assembler(const Languages& languages, StudentFiles& files)
    : languages_(languages), files_(files) {
  for (const HandedFile& file : files.all()) {
    by_name_.emplace(lower_name(file.path), &file);
    if (file.original_path != file.path) by_name_.emplace(lower_name(file.original_path), &file);
  }
}

Sources Assembler::assemble(const std::vector<const HandedFile*>& sources) {
  const HandedFile& entry = *sources.front();
  place(entry, entry.path);
  std::vector<const HandedFile*> helpers(sources.begin() + 1, sources.end());
  std::ranges::stable_sort(helpers, [](auto* one, auto* other) { return is_newer(*one, *other); });
  for (const HandedFile* helper : helpers) place(*helper, helper->original_path);
  for (const HandedFile* helper : helpers) {
    if (program_.contains(helper->original_path + header_suffix)) {
      program_.erase(helper->original_path);
    }
  }
  add_data_files(entry);
  return from_common_folder(std::exchange(program_, {}), entry.path);
}

const HandedFile* Assembler::find(const fs::path& name, const HandedFile& from) const {
  const fs::path exact = (fs::path(from.path).parent_path() / name).lexically_normal();
  const auto is_better = [&](const HandedFile& one, const HandedFile& other) {
    if ((one.original_path == exact) != (other.original_path == exact)) {
      return one.original_path == exact;
    }
    const auto gap = distance_between(from, one) <=> distance_between(from, other);
    return std::is_eq(gap) ? is_newer(one, other) : std::is_lt(gap);
  };
  const HandedFile* best = nullptr;
  for (auto [match, end] = by_name_.equal_range(lower_name(name)); match != end; ++match) {
    if (best == nullptr || is_better(*match->second, *best)) best = match->second;
  }
  return best;
}

void Assembler::place(const HandedFile& file, const std::string& path) {
  const std::string* const bytes = files_.bytes_of(file);
  if (bytes == nullptr || program_.contains(path) ||
      program_.size() == hand_in_limits::source_files) {
    return;
  }
  used_.insert(&file);
  program_[path] = {.bytes = *bytes, .executable = file.executable};
  if (may_include(file)) follow_includes(file, path);
}

// An #include that would not find its file is made to name the place where that file is.
void Assembler::follow_includes(const HandedFile& file, const std::string& path) {
  std::string text = source_text(program_[path]);
  const std::vector<std::string> names = quoted_includes(text);
  for (const std::string& name : std::set(names.begin(), names.end())) {
    const HandedFile* const header = find(boost::replace_all_copy(name, "\\", "/"), file);
    if (header == nullptr) continue;
    const bool is_source = languages_.of_file(header->path) != nullptr;
    const fs::path place_of_header = header->original_path + (is_source ? header_suffix : "");
    const std::string way = place_of_header.lexically_relative(fs::path(path).parent_path());
    if (way != name) boost::replace_all(text, '"' + name + '"', '"' + way + '"');
    place(*header, place_of_header);
  }
  program_[path].bytes = std::move(text);
}

// A data file counts if a source has its name between quotation marks.
void Assembler::add_data_files(const HandedFile& entry) {
  std::set<std::string> names;
  for (const auto& [path, file] : program_) {
    std::string text = file.bytes;
    std::ranges::replace_if(text, [](char c) { return c == '"' || c == '\''; }, '\n');
    for (const std::string& piece : split_lines(text)) {
      if (may_be_data(piece)) names.insert(piece);
    }
  }
  const std::string folder = entry.path.substr(0, entry.path.rfind('/') + 1);
  for (const std::string& name : names) {
    const HandedFile* const data = find(name, entry);
    if (data != nullptr && data->original_path.starts_with(folder)) {
      place(*data, data->original_path);
    }
  }
}

}  // namespace joink::judge
