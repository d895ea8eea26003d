#include "judge/process/memory_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "common/text/error.hpp"
#include "common/text/files.hpp"

namespace joink::judge {
namespace {

Descriptor make_file(unsigned flags) {
  Descriptor file(memfd_create("joink", MFD_CLOEXEC | flags));
  if (!file) throw_system_error("cannot make a file in memory");
  return file;
}

}  // namespace

Descriptor empty_memory_file() {
  Descriptor file = make_file(0);
  // Processes that share the file must not overwrite what the others wrote.
  fcntl(file.get(), F_SETFL, O_APPEND);
  return file;
}

Descriptor empty_large_file() {
  Descriptor file(open(temporary_root().c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
  return file ? std::move(file) : empty_memory_file();
}

Descriptor sealed_memory_file(const std::function<void(const Descriptor&)>& fill) {
  Descriptor file = make_file(MFD_ALLOW_SEALING);
  fill(file);
  lseek(file.get(), 0, SEEK_SET);
  // On older kernels F_SEAL_WRITE would also refuse a program that maps its input to read it.
  if (fcntl(file.get(), F_ADD_SEALS, F_SEAL_FUTURE_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
    throw_system_error("cannot seal a file in memory");
  }
  return file;
}

std::string read_memory_file(const Descriptor& file) {
  struct stat status = {};
  if (fstat(file.get(), &status) != 0) throw_system_error("cannot read a file in memory");
  return read_at(file, 0, status.st_size);
}

std::string read_at(const Descriptor& file, std::size_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  for (std::size_t done = 0; done < count;) {
    const ssize_t got =
        pread(file.get(), &bytes[done], count - done, static_cast<off_t>(offset + done));
    if (got < 0) throw_system_error("cannot read a file");
    if (got == 0) throw Error("a file became shorter while it was being read");
    done += got;
  }
  return bytes;
}

void write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(file.get(), bytes.data(), bytes.size());
    if (count < 0) throw_system_error("cannot write a temporary file");
    bytes.remove_prefix(count);
  }
}

}  // namespace joink::judge
