#include "judge/runner/launch.hpp"

#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <array>

#include "judge/runner/protocol.hpp"
#include "judge/runner/system.hpp"

namespace joink::judge {
namespace {

bool connect_streams(const std::vector<Descriptor>& streams) {
  int number = 0;
  return std::ranges::all_of(
      streams, [&](const Descriptor& stream) { return dup2(stream.get(), number++) >= 0; });
}

// A signal to the program's process group must not reach the runner. A program in a conversation
// stays in the session that it shares with the other side.
bool leave_group(const Invocation& invocation) {
  return (invocation.monitor ? setpgid(0, 0) : setsid()) >= 0;
}

enum class Bound { Soft, Hard };

// The limit is set no higher than the host allows.
bool set_limit(int resource, std::int64_t wanted, Bound bound = Bound::Hard) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return false;
  limit.rlim_cur = std::min<rlim_t>(wanted, limit.rlim_max);
  if (bound == Bound::Hard) limit.rlim_max = limit.rlim_cur;
  return setrlimit(resource, &limit) == 0;
}

// The address space is not limited: Java and Node reserve far more than they use. Many templates
// raise the limit on the stack, and they may, because the stack counts as memory.
bool set_limits(const RunLimits& limits) {
  return set_limit(RLIMIT_STACK, limits.memory_bytes(), Bound::Soft) &&
         set_limit(RLIMIT_FSIZE, limits.output_bytes() + 1) &&  // One byte shows the excess.
         set_limit(RLIMIT_NOFILE, RunLimits::open_files) &&
         set_limit(RLIMIT_CORE, 1);  // Unlike 0, this also stops dumps to a crash reporter.
}

// The kernel exempts root from the limit on processes, so root changes to another user.
// These are raw calls, because the C library's would act on the runner's threads.
bool become_guest() {
  if (getuid() == guest_id) return true;
  return syscall(SYS_setgroups, 0, nullptr) == 0 &&
         syscall(SYS_setresgid, guest_id, guest_id, guest_id) == 0 &&
         syscall(SYS_setresuid, guest_id, guest_id, guest_id) == 0;
}

bool drop_capabilities() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return syscall(SYS_capset, &header, none.data()) == 0;
}

// Outside a user namespace the limit on processes would count all of the user's.
bool confine() {
  return become_guest() && drop_capabilities() && set_limit(RLIMIT_NPROC, RunLimits::tasks);
}

}  // namespace

Launched launch(const Invocation& invocation) {
  Launched launched;
  const auto enter = [&]() noexcept {
    if (connect_streams(invocation.streams) && leave_group(invocation) &&
        set_limits(invocation.limits) && (!invocation.isolated || confine())) {
      execv(invocation.command.front(), invocation.command.data());
    }
    launched.error = errno;
    return 1;
  };
  int pidfd = -1;
  launched.pid = checked(vfork_child<32 * 1024>(enter, CLONE_PIDFD, &pidfd), "start a process");
  launched.exit_notice = Descriptor(pidfd);
  return launched;
}

}  // namespace joink::judge
