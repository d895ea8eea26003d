#include "judge/runner/environment.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <cstdlib>

#include "judge/process/descriptor.hpp"
#include "judge/runner/protocol.hpp"
#include "judge/runner/system.hpp"

namespace joink::judge {
namespace {

// The user's own `ulimit -S` is not meant for other people's programs.
void lift_soft_limits() {
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU, RLIMIT_FSIZE}) {
    rlimit limit{};
    checked(getrlimit(resource, &limit), "read a limit");
    limit.rlim_cur = limit.rlim_max;
    checked(setrlimit(resource, &limit), "lift a limit");
  }
}

// A toolchain may have brought the host's own file, which then stays.
void write_new(const char* path, const std::string& text) {
  const Descriptor file(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644));
  if (!file) return;
  checked(fchmod(file.get(), 0644), "write to /etc");
  checked(write(file.get(), text.data(), text.size()), "write to /etc");
}

}  // namespace

void prepare_environment(const std::string& scratch) {
  lift_soft_limits();
  for (const char* name : {"HOME", "TMPDIR", "PWD"}) setenv(name, scratch.c_str(), 1);
  for (const char* name : {"USER", "LOGNAME"}) setenv(name, "nobody", 1);
  umask(022);
}

void write_name_files() {
  const std::string id = std::to_string(guest_id);
  write_new("/etc/passwd", "nobody:x:" + id + ":" + id + ":nobody:/scratch:/bin/sh\n");
  write_new("/etc/group", "nogroup:x:" + id + ":\n");
  write_new("/etc/hosts", "127.0.0.1 localhost sandbox\n");
}

void load_filter() {
  const Descriptor file(filter_file);
  std::array<sock_filter, 256> steps{};
  const ssize_t bytes = checked(read(file.get(), steps.data(), sizeof steps), "read the filter");
  const sock_fprog filter{.len = static_cast<unsigned short>(bytes / sizeof(sock_filter)),
                          .filter = steps.data()};
  // A host that refuses filters is one reason to go without a sandbox, so these may fail.
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
}

}  // namespace joink::judge
