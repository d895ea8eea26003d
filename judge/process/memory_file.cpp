#include "judge/process/memory_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "common/text/error.hpp"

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
  // So that processes which share it, or open it again as /dev/stdout, do not overwrite each other.
  fcntl(file.get(), F_SETFL, O_APPEND);
  return file;
}

Descriptor sealed_memory_file(std::string_view bytes) {
  Descriptor file = make_file(MFD_ALLOW_SEALING);
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count =
        pwrite(file.get(), &bytes[done], bytes.size() - done, static_cast<off_t>(done));
    if (count < 0) throw_system_error("cannot write a file in memory");
    done += count;
  }
  // On older kernels F_SEAL_WRITE would also refuse a program that maps its input to read it.
  if (fcntl(file.get(), F_ADD_SEALS, F_SEAL_FUTURE_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
    throw_system_error("cannot seal a file in memory");
  }
  return file;
}

std::string read_memory_file(const Descriptor& file) {
  struct stat status = {};
  if (fstat(file.get(), &status) != 0) throw_system_error("cannot read a file in memory");
  std::string bytes(status.st_size, '\0');
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count =
        pread(file.get(), &bytes[done], bytes.size() - done, static_cast<off_t>(done));
    if (count <= 0) throw_system_error("cannot read a file in memory");
    done += count;
  }
  return bytes;
}

}  // namespace joink::judge
