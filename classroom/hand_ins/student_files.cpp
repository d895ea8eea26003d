#include "classroom/hand_ins/student_files.hpp"

#include <algorithm>
#include <cstring>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace {

bool is_archive(const HandedFile& file) {
  static const std::set<std::string> extensions = {".zip", ".7z",  ".rar", ".tar", ".tgz",
                                                   ".gz",  ".bz2", ".xz",  ".zst"};
  return extensions.contains(file.extension());
}

std::string too_much_to_unpack() {
  return "a student's archives may hold " + size_text(hand_in_limits::archive_bytes) + " in all";
}

// The readers of rar and 7z have a history of holes, so they run in the sandbox.
std::string converted_to_zip(const Host& host, std::string archive) {
  const Toolchain bsdtar = find_toolchain({.tool = "bsdtar", .package = "libarchive-tools"});
  if (!bsdtar.problem.empty()) throw Error("an archive that is no zip " + bsdtar.problem);
  const RunLimits limits{.memory_mib = 1024,
                         .output_mib = hand_in_limits::archive_bytes / mebibyte};
  const RunResult run =
      Box(host.sandbox(), bsdtar.view, {})
          .run({bsdtar.tool, "-cPf-", "--format=zip", "--options=compression=store", "@archive"},
               {.files = {{"archive", {std::move(archive)}}}, .limits = limits});
  if (verdict_of(run) == Verdict::OutputLimit) throw Error(too_much_to_unpack());
  if (!run.exited_with(0)) throw Error("it is damaged, needs a password, or is no archive");
  return run.out.bytes();
}

}  // namespace

StudentFiles::StudentFiles(const Host& host, Listing handed) : host_(host) {
  std::ranges::stable_sort(handed, {}, &HandedFile::path);
  for (HandedFile& file : handed) add(std::move(file), 0);
  std::ranges::stable_sort(files_, {}, &HandedFile::path);
}

void StudentFiles::add(HandedFile file, int depth) {
  cli::throw_if_interrupted();
  if (!file.fault.empty()) {
    add_fault(file, file.fault);
  } else if (is_archive(file)) {
    for (HandedFile& member : members_of(file, depth + 1)) {
      member.original_path = member.path.insert(0, file.path + "/");
      member.dates.insert(member.dates.begin(), file.dates.begin(), file.dates.end());
      add(std::move(member), depth + 1);
    }
  } else if (!file.is_folder()) {
    files_.push_back(std::move(file));
  }
}

Listing StudentFiles::members_of(const HandedFile& archive, int depth) try {
  if (depth > hand_in_limits::archive_depth) {
    throw Error(fmt::format("archives may be nested only {} deep", hand_in_limits::archive_depth));
  }
  const auto take_room = [&](std::size_t size) {
    if (size > room_for_archives_) throw Error(too_much_to_unpack());
    room_for_archives_ -= size;
  };
  take_room(archive.size);
  std::string bytes = archive.read();
  if (!bytes.starts_with("PK")) {
    if (++conversions_ > hand_in_limits::other_archives) {
      throw Error(fmt::format("a student may have {} archives that are not zips",
                              hand_in_limits::other_archives));
    }
    bytes = converted_to_zip(host_, std::move(bytes));
    take_room(bytes.size());
  }
  Listing members = list_zip_bytes(std::move(bytes));
  if (members.size() > room_for_files_) {
    throw Error(fmt::format("a student's archives may hold {} files", hand_in_limits::files));
  }
  room_for_files_ -= members.size();
  return members;
} catch (const Error& fault) {
  add_fault(archive, std::string("it cannot be opened: ") + fault.what());
  return {};
}

const std::string* StudentFiles::bytes_of(const HandedFile& file) {
  const auto [entry, is_new] = read_.try_emplace(&file);
  std::optional<std::string>& bytes = entry->second;
  if (is_new && file.size > room_for_sources_) {
    add_fault(file, "a student's programs may have " + size_text(hand_in_limits::source_bytes) +
                        " in all");
  } else if (is_new) {
    room_for_sources_ -= file.size;
    try {
      bytes = file.read();
    } catch (const Error& fault) {
      add_fault(file, std::string("it cannot be read: ") + fault.what());
    }
  }
  return bytes ? &*bytes : nullptr;
}

bool StudentFiles::has_failed(const HandedFile& file) const {
  const auto entry = read_.find(&file);
  return entry != read_.end() && !entry->second;
}

void StudentFiles::add_fault(const HandedFile& file, const std::string& cause) {
  faults_.push_back((file.path == "/" ? "the folder" : quote(file.path, 200)) + ": " + cause);
}

FolderDistance distance_between(const HandedFile& from, const HandedFile& to) {
  const auto [up, down] = std::ranges::mismatch(from.path, to.path);
  return {std::count(up, from.path.end(), '/'), std::count(down, to.path.end(), '/')};
}

bool is_newer(const HandedFile& one, const HandedFile& other) {
  if (one.dates != other.dates) return one.dates > other.dates;
  const auto stem = [](std::filesystem::path path) { return path.replace_extension(); };
  return strverscmp(stem(one.path).c_str(), stem(other.path).c_str()) > 0;
}

}  // namespace joink::judge
