#include "classroom/hand_ins/class_folder.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "classroom/students/labels.hpp"
#include "classroom/students/spelling.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "judge/package/files/folder.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

bool is_labelled(const HandedFile& file) { return course_label(file.top()).has_value(); }

// Zipping a folder puts all in one more folder, and so may unpacking a zip. Where a folder on disk
// holds nothing but one folder with ordinary names in it, that is a class of one student.
Listing without_wrapper(Listing files, bool is_zip) {
  if (files.empty() || is_labelled(files.front())) return files;
  const std::string wrapper = files.front().top() + "/";
  Listing inner;
  std::set<std::string> tops;
  for (HandedFile file : files) {
    if (!file.path.starts_with(wrapper)) return files;
    if (file.path.erase(0, wrapper.size()).empty()) continue;
    tops.insert(file.top());
    inner.push_back(std::move(file));
  }
  return (is_zip && tops.size() > 1) || std::ranges::any_of(inner, is_labelled) ? inner : files;
}

// Returns the members of a zip that a course system made, and nothing for any other file.
Listing members_of_download(const fs::path& folder, const HandedFile& file) try {
  if (file.extension() != ".zip" || file.top() != file.path || !file.fault.empty() ||
      is_labelled(file)) {
    return {};
  }
  const Listing members = list_zip_file(folder / file.path);
  return std::ranges::all_of(members, is_labelled) ? members : Listing();
} catch (const Error&) {
  return {};  // It is then taken for a student's zip, whose row will tell of the fault.
}

// A teacher may keep the download in the folder, whether or not it has been unpacked there.
Listing list_class_on_disk(const ClassFolder& folder) {
  if (is_package_folder(folder.path)) {
    throw Error("this is a problem package; name it with --package");
  }
  std::set<std::string> own_names;
  for (const fs::path& own : folder.teachers_files) {
    own_names.insert(
        fs::weakly_canonical(fs::absolute(own)).lexically_relative(fs::canonical(folder.path)));
  }
  Listing files;
  for (HandedFile& file : list_folder(folder.path)) {
    if (own_names.contains(file.path) || own_names.contains(file.top())) continue;
    Listing members = members_of_download(folder.path, file);
    if (members.empty()) files.push_back(std::move(file));
    std::ranges::move(members, std::back_inserter(files));
  }
  return files;
}

// Windows zips names in the code page of its own language, and does not say which that is.
Listing with_names_decoded(Listing files, const ClassFolder& folder, Warnings& warnings) {
  bool has_warned = false;
  for (HandedFile& file : files) {
    const std::string raw = file.raw_path.empty() ? file.path : file.raw_path;
    if (recode(raw, "UTF-8", "").unread == 0) continue;
    const Recoded name = recode(raw, folder.name_encoding.value_or("UTF-8"), "--name-encoding");
    if (name.unread == 0) {
      file.path = member_path(name.text);
    } else if (!std::exchange(has_warned, true)) {
      warn(Location{folder.path},
           "names such as " + quote(file.path, 200) + " are not in " +
               escape(folder.name_encoding.value_or("UTF-8")) +
               "; if they look wrong, name their code page, as in '--name-encoding cp866'",
           warnings);
    }
  }
  return files;
}

}  // namespace

Listing list_class(const ClassFolder& folder, Warnings& warnings) try {
  if (!fs::exists(folder.path)) throw Error("no such file");
  const bool is_zip = !fs::is_directory(folder.path);
  Listing files = is_zip ? list_zip_file(folder.path) : list_class_on_disk(folder);
  files = without_wrapper(with_names_decoded(std::move(files), folder, warnings), is_zip);
  std::ranges::stable_sort(files, {}, &HandedFile::path);
  return files;
} catch (const Error& fault) {
  throw InputError({folder.path},
                   std::string("expected a folder or a zip of hand-ins: ") + fault.what());
}

}  // namespace joink::judge
