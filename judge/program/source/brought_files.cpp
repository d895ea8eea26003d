#include "judge/program/source/brought_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <ranges>

#include <fmt/format.h>

#include "common/text/files.hpp"
#include "judge/program/source/imports.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

bool is_among(const fs::path& extension, std::initializer_list<const char*> extensions) {
  return std::ranges::count(extensions, extension.native()) > 0;
}

bool is_header_name(const fs::path& file) {
  return is_among(file.extension(), {".h", ".hh", ".hpp"});
}

// A compiler quotes what it cannot read, so no test or private file may pass for code.
bool is_c_code(const fs::path& file) {
  if (file.has_extension()) {
    return is_header_name(file) ||
           is_among(file.extension(), {".c", ".cc", ".cpp", ".cxx", ".c++", ".hxx", ".h++", ".inc",
                                       ".inl", ".ipp", ".tcc", ".tpp"});
  }
  const Data text = Data::of_file(file);
  return std::ranges::any_of(
      std::array{"#include", "#pragma", "#define", "#ifndef", "template", "inline ", "struct "},
      [&](const char* mark) { return text.contains(mark); });
}

// The sandbox shows the system's own folders. As for GCC, an empty entry is the current folder.
std::vector<fs::path> search_path(std::initializer_list<const char*> variables) {
  std::vector<fs::path> folders;
  for (const char* variable : variables) {
    const char* const value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
    for (const auto entry :
         std::string_view(value != nullptr ? value : "") | std::views::split(':')) {
      std::error_code missing;
      const fs::path folder = canonical("." / fs::path(entry.begin(), entry.end()), missing);
      if (!missing && folder != "/usr/include" && folder != "/usr/local/include") {
        folders.push_back(folder);
      }
    }
  }
  return folders;
}

class Bringer {
 public:
  explicit Bringer(const Sources& sources)
      : path_(sources.path), may_bring_(sources.may_bring), role_(sources.role) {}

  FileSet bring() && {
    const std::string name = path_.filename();
    if (may_bring_ != nullptr && is_among(path_.extension(), {".py", ".py2", ".py3"})) {
      search_path_ = search_path({"PYTHONPATH"});
      search_path_.insert(search_path_.begin(), weakly_canonical(absolute(path_)).parent_path());
      add_module(path_, name);
    } else {
      if (may_bring_ != nullptr) {
        search_path_ = search_path(
            {"CPATH", path_.extension() == ".c" ? "C_INCLUDE_PATH" : "CPLUS_INCLUDE_PATH"});
      }
      add_includer(folder_ / name, name);
    }
    return std::move(files_);
  }

 private:
  std::string add(const fs::path& file, const std::string& name) {
    if (files_.size() >= max_file_set_files) {
      throw TooManyFiles(fmt::format("it brings more than {} files", max_file_set_files));
    }
    return source_text(files_[name] = read_one_file(file));
  }

  void add_includer(const fs::path& file, const fs::path& name) {
    std::string text = add(file, name);
    names_[weakly_canonical(file)] = name;
    if (text.starts_with("\177ELF")) return;
    const std::vector<Include> includes = includes_in(text);
    for (const Include& include : std::views::reverse(includes)) {
      const std::optional<fs::path> found = find_header(include, file.parent_path());
      if (!found) continue;
      if (!names_.contains(canonical(*found))) add_includer(*found, name_for(*found));
      const fs::path way = names_.at(canonical(*found)).lexically_relative(name.parent_path());
      if (include.is_quoted && way == fs::path(include.name).lexically_normal()) continue;
      text.replace(include.offset - 1, include.name.size() + 2, '"' + way.string() + '"');
      files_[name].bytes = text;
    }
  }

  std::optional<fs::path> find_header(const Include& include, const fs::path& beside) const {
    std::vector<fs::path> folders = search_path_;
    if (include.is_quoted) folders.insert(folders.begin(), beside);
    // A library such as AtCoder's is unpacked beside the program, and compiled with "-I .".
    if (may_bring_ != nullptr && include.name.find('/') != std::string::npos) {
      folders.push_back(folder_);
    }
    for (const fs::path& folder : folders) {
      fs::path file = folder / include.name;
      if (std::error_code missing; !is_regular_file(file, missing)) continue;
      const fs::path real = canonical(file);
      const bool is_in_reach = may_bring_ != nullptr
                                   ? is_c_code(real) && may_bring_(real)
                                   : is_header_name(file) && is_in_folder(file, real);
      if (is_in_reach) return file;
    }
    return std::nullopt;
  }

  // A package's links have been checked, apart from those with hidden names.
  bool is_in_folder(const fs::path& file, const fs::path& real) const {
    const fs::path name = file.lexically_relative(folder_);
    const auto is_hidden = [](const fs::path& part) { return part != "." && is_leftover(part); };
    return is_within(real, canonical(folder_)) ||
           (role_ == Role::Jury && stays_inside(name) && std::ranges::none_of(name, is_hidden));
  }

  // An included source gets a header's name, so that it is not compiled a second time.
  std::string name_for(const fs::path& file) const {
    fs::path name = file.lexically_normal().lexically_relative(folder_);
    if (!stays_inside(name)) {
      name = "include" / canonical(file).parent_path().filename() / file.filename();
    }
    if (!is_header_name(name)) name += ".h";
    while (files_.contains(name)) name += ".h";
    return name;
  }

  void add_module(const fs::path& file, const fs::path& name) {
    for (const std::string& module : python_imports(add(file, name))) {
      const std::size_t dots = std::min(module.find_first_not_of('.'), module.size());
      fs::path path = dots > 0 ? name : "";
      for (std::size_t i = 0; i < dots; ++i) path = path.parent_path();
      for (const auto part : std::string_view(module).substr(dots) | std::views::split('.')) {
        path /= std::string(part.begin(), part.end());
        find_module(path / "__init__.py");
        find_module(path.string() + ".py");
      }
    }
  }

  void find_module(const fs::path& name) {
    for (const fs::path& folder : search_path_) {
      std::error_code missing;
      if (files_.contains(name) || !stays_inside(name)) return;
      const fs::path real = canonical(folder / name, missing);
      if (!missing && is_regular_file(real) && real.extension() == ".py" && may_bring_(real)) {
        add_module(real, name);
      }
    }
  }

  fs::path path_;
  fs::path folder_ = weakly_canonical(absolute(path_).parent_path());
  bool (*may_bring_)(const fs::path&);
  Role role_;
  std::vector<fs::path> search_path_;
  std::map<fs::path, fs::path> names_;  // The key is a file's real path.
  FileSet files_;
};

}  // namespace

FileSet with_brought_files(const Sources& sources) { return Bringer(sources).bring(); }

}  // namespace joink::judge
