#include "judge/process/channel.hpp"

#include <sys/socket.h>

#include <array>
#include <cassert>
#include <cerrno>
#include <cstring>
#include <system_error>

namespace joink::judge {
namespace {

struct alignas(cmsghdr) Attachments {
  std::array<char, CMSG_SPACE(Message::max_files * sizeof(int))> space{};
};

[[noreturn]] void fail(int cause) {
  throw std::system_error(cause, std::generic_category(), "pass a message");
}

std::vector<Descriptor> attached_files(const msghdr& header) {
  std::vector<Descriptor> files;
  const cmsghdr* const control = CMSG_FIRSTHDR(&header);
  if (control == nullptr) return files;
  for (std::size_t at = 0; CMSG_LEN(at) < control->cmsg_len; at += sizeof(int)) {
    int number = -1;
    std::memcpy(&number, CMSG_DATA(control) + at, sizeof number);
    files.emplace_back(number);
  }
  return files;
}

}  // namespace

bool send_message(int socket, std::string_view bytes, const std::vector<int>& files) {
  assert(!bytes.empty() && files.size() <= Message::max_files);
  iovec data{.iov_base = const_cast<char*>(bytes.data()), .iov_len = bytes.size()};
  msghdr header{.msg_iov = &data, .msg_iovlen = 1};
  Attachments attachments;
  if (const std::size_t size = files.size() * sizeof(int); size > 0) {
    header.msg_control = &attachments;
    header.msg_controllen = CMSG_SPACE(size);
    auto* const control = static_cast<cmsghdr*>(header.msg_control);
    *control = {.cmsg_len = CMSG_LEN(size), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    std::memcpy(CMSG_DATA(control), files.data(), size);
  }
  if (TEMP_FAILURE_RETRY(sendmsg(socket, &header, MSG_NOSIGNAL)) >= 0) return true;
  if (errno != EPIPE && errno != ECONNRESET) fail(errno);
  return false;
}

std::optional<Message> receive_message(int socket) {
  const ssize_t size = TEMP_FAILURE_RETRY(recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC));
  if (size < 0 && errno != ECONNRESET) fail(errno);
  if (size <= 0) return std::nullopt;

  Message message{.bytes = std::string(size, '\0')};
  iovec data{.iov_base = message.bytes.data(), .iov_len = message.bytes.size()};
  Attachments attachments;
  msghdr header{.msg_iov = &data,
                .msg_iovlen = 1,
                .msg_control = &attachments,
                .msg_controllen = sizeof attachments};
  if (TEMP_FAILURE_RETRY(recvmsg(socket, &header, MSG_CMSG_CLOEXEC)) < 0) {
    if (errno == ECONNRESET) return std::nullopt;
    fail(errno);
  }
  message.files = attached_files(header);
  if ((header.msg_flags & MSG_CTRUNC) != 0) fail(EMFILE);
  return message;
}

}  // namespace joink::judge
