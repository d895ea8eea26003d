#include "judge/sandbox/filter.hpp"

#include <fcntl.h>
#include <linux/close_range.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <bit>
#include <cerrno>
#include <memory>
#include <vector>

#include "common/text/error.hpp"
#include "common/text/words.hpp"
#include "judge/process/memory_file.hpp"
#include "judge/runner/limits.hpp"

namespace joink::judge {
namespace {

class Filter {
 public:
  Filter() {
    if (!context_) throw Error("cannot make a seccomp filter");
  }

  // Programs for other architectures are otherwise killed, since no rule would hold for them.
  void allow_other_architectures() {
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ALLOW));
  }

  // `calls` are names with blanks between. Those that this machine lacks need no rule.
  void refuse(std::string_view calls, int error, const std::vector<scmp_arg_cmp>& when = {}) {
    for (const std::string& name : split_words(calls)) {
      const int call = seccomp_syscall_resolve_name(name.c_str());
      if (call < 0) continue;
      check(seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error), call,
                                   static_cast<unsigned>(when.size()), when.data()));
    }
  }

  std::string program() const {
    const Descriptor file = empty_memory_file();
    check(seccomp_export_bpf(context_.get(), file.get()));
    return read_memory_file(file);
  }

 private:
  static void check(int result) {
    errno = -result;
    if (result < 0) throw_system_error("cannot make a seccomp filter");
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {.arg = argument, .op = SCMP_CMP_MASKED_EQ, .datum_a = mask, .datum_b = value};
}

scmp_arg_cmp has_value(unsigned argument, int value) { return masked(argument, 0xFFFFFFFF, value); }

scmp_arg_cmp has_flags(unsigned argument, scmp_datum_t flags) {
  return masked(argument, flags, flags);
}

void isolate(Filter& filter) {
  // These would give new capabilities. A filter cannot read the flags of clone3, but libraries fall
  // back on clone.
  filter.refuse("clone unshare", EPERM, {has_flags(0, CLONE_NEWUSER)});
  filter.refuse("clone3 setns", ENOSYS);
  // These would reach into the keeper.
  filter.refuse("ptrace process_vm_readv process_vm_writev pidfd_getfd", EPERM);
  filter.refuse("prlimit64", EPERM, {has_value(0, 1)});
  // These make things that outlive their process.
  filter.refuse("shmget semget msgget mq_open add_key request_key keyctl", ENOSYS);
  filter.refuse("socket socketpair", EAFNOSUPPORT,
                {{.arg = 0, .op = SCMP_CMP_NE, .datum_a = AF_UNIX}});
  // These take memory that does not show as resident.
  filter.refuse("memfd_create memfd_secret vmsplice", ENOSYS);
  filter.refuse("mmap mmap2", EPERM, {has_flags(3, MAP_SHARED | MAP_ANONYMOUS)});
  filter.refuse("inotify_init inotify_init1", ENOSYS);

  // The runner counts each socket and pipe at its usual size, and finds them by their process.
  static_assert(std::has_single_bit(unsigned{RunLimits::open_files}));
  filter.refuse("setsockopt", 0, {has_value(1, SOL_SOCKET), has_value(2, SO_SNDBUF)});
  filter.refuse("fcntl fcntl64", EPERM,
                {masked(0, ~(RunLimits::open_files - 1U), 0), has_value(1, F_SETPIPE_SZ)});
  filter.refuse("clone", EPERM, {masked(0, CLONE_THREAD | CLONE_FILES, CLONE_THREAD)});
  filter.refuse("unshare", EPERM, {has_flags(0, CLONE_FILES)});
  filter.refuse("close_range", ENOSYS, {has_flags(2, CLOSE_RANGE_UNSHARE)});
  // No solution needs these, and they act on the whole host or have a record of security bugs.
  filter.refuse("io_uring_setup io_setup bpf perf_event_open userfaultfd modify_ldt", ENOSYS);
  filter.refuse("fanotify_init syslog sync syncfs", ENOSYS);
}

}  // namespace

std::string system_call_filter(bool isolated) {
  Filter filter;
  // Node makes a pipe non-blocking, and at process.exit() then drops the output that did not fit.
  // Here that call seems to succeed, and does nothing.
  filter.refuse("ioctl", 0, {has_value(0, STDOUT_FILENO), has_value(1, FIONBIO)});
  // A pipe would refuse to be synchronised, which some programs ask for after their last line.
  filter.refuse("fsync fdatasync", 0, {has_value(0, STDOUT_FILENO)});
  if (isolated) {
    isolate(filter);
  } else {
    filter.allow_other_architectures();
  }
  return filter.program();
}

}  // namespace joink::judge
