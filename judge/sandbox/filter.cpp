#include "judge/sandbox/filter.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <cerrno>
#include <memory>
#include <optional>

#include "common/text/error.hpp"
#include "common/text/words.hpp"
#include "judge/process/memory_file.hpp"

namespace joink::judge {
namespace {

class Filter {
 public:
  Filter() {
    if (!context_) throw Error("cannot make a seccomp filter");
  }

  // `calls` are names with blanks between. Those that this machine lacks need no rule.
  void refuse(std::string_view calls, int error, std::optional<scmp_arg_cmp> when = {}) {
    for (const std::string& name : split_words(calls)) {
      const int call = seccomp_syscall_resolve_name(name.c_str());
      if (call < 0) continue;
      check(seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error), call, when ? 1 : 0,
                                   when ? &*when : nullptr));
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

scmp_arg_cmp has_flags(unsigned argument, scmp_datum_t flags) {
  return masked(argument, flags, flags);
}

}  // namespace

std::string system_call_filter() {
  Filter filter;
  // New capabilities. A filter cannot read the flags of clone3; libraries fall back on clone.
  filter.refuse("clone unshare", EPERM, has_flags(0, CLONE_NEWUSER));
  filter.refuse("clone3 setns", ENOSYS);
  // Reaching into the keeper.
  filter.refuse("ptrace process_vm_readv process_vm_writev pidfd_getfd", EPERM);
  filter.refuse("prlimit64", EPERM, masked(0, 0xFFFFFFFF, 1));
  // Things that outlive their process.
  filter.refuse("shmget semget msgget mq_open add_key request_key keyctl", ENOSYS);
  filter.refuse("socket socketpair", EAFNOSUPPORT,
                scmp_arg_cmp{.arg = 0, .op = SCMP_CMP_NE, .datum_a = AF_UNIX});
  // Memory that does not show as resident.
  filter.refuse("memfd_create memfd_secret vmsplice", ENOSYS);
  filter.refuse("mmap mmap2", EPERM, has_flags(3, MAP_SHARED | MAP_ANONYMOUS));
  // Parts of the kernel that no solution needs, and that act on the whole host or have a record of
  // security bugs.
  filter.refuse("io_uring_setup io_setup bpf perf_event_open userfaultfd modify_ldt", ENOSYS);
  filter.refuse("fanotify_init syslog sync syncfs", ENOSYS);
  return filter.program();
}

}  // namespace joink::judge
