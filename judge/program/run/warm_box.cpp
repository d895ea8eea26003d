#include "judge/program/run/warm_box.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <csignal>
#include <ranges>
#include <utility>

#include "common/cli/installation.hpp"
#include "judge/process/pipe.hpp"
#include "judge/program/compile/compile.hpp"
#include "judge/warm/protocol.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t most_argument_bytes = 4096;
constexpr std::size_t most_reply_bytes = 1024 * 1024;
// A fresh run checks a warm one after so many of those, once they have taken so many times as long.
constexpr std::size_t runs_between_checks = 48;
constexpr int time_between_checks = 6;
constexpr Seconds longest_run{0.4};
constexpr Seconds longest_start{20};
constexpr const char* servers_folder = ".warm/";

// A server that is written in one of our languages is built as a program of the jury's.
std::optional<FileSet> files_of_server(const Host& host, const std::string& name) {
  const std::filesystem::path path = runner_program().parent_path() / "warm" / name;
  if (host.jury_languages().of_file(name) == nullptr) return FileSet{{name, read_one_file(path)}};
  Build build = compile(host, {.path = path, .role = Role::Jury});
  if (build.verdict != Verdict::Accepted) return std::nullopt;
  return std::move(build.program.files);
}

// The judge times each run itself, so the runner only has to guard the host's memory.
RunLimits limits_of_server(RunLimits limits) {
  limits.time = Seconds(max_limit_seconds);
  return limits;
}

}  // namespace

bool suits_warm_run(std::size_t input_bytes) {
  return input_bytes + most_argument_bytes <= warm::most_request_bytes;
}

// A job names its files by their paths, which only a sandbox makes the same in every box.
bool WarmBox::suits(const Job& job) const {
  std::size_t bytes = job.input.size();
  for (const auto& [name, data] : job.data_files) bytes += data.size();
  std::size_t argument_bytes = 0;
  for (const std::string& word : job.arguments) argument_bytes += word.size() + 1;
  return suits_warm_run(bytes) && argument_bytes <= most_argument_bytes && job.files.empty() &&
         job.output_files.empty() && (job.data_files.empty() || host_.sandbox().isolated()) &&
         (!server_ ||
          std::ranges::equal(std::views::keys(job.data_files), std::views::keys(server_->files)));
}

std::optional<RunResult> WarmBox::run(const Job& job) {
  if (has_given_up_ || !suits(job)) return std::nullopt;
  if (runs_to_skip_ > 0) {
    --runs_to_skip_;
    return std::nullopt;
  }
  if (!server_) start(job);
  if (!server_ || !is_ready()) return std::nullopt;
  const Clock::time_point start = Clock::now();
  std::optional<RunResult> result = exchange(job);
  if (!result) {
    server_.reset();
    runs_to_skip_ = penalty_;
    penalty_ = 2 * penalty_ + 8;
    return std::nullopt;
  }
  penalty_ -= std::min<std::size_t>(penalty_, 1);
  time_until_check_ -= Clock::now() - start;
  last_.emplace(job, *result);
  const bool is_to_be_checked =
      runs_++ % runs_between_checks == 0 && time_until_check_ <= Seconds();
  return is_to_be_checked ? std::nullopt : std::move(result);
}

void WarmBox::compare(const Job& job, const RunResult& fresh) {
  if (!last_) return;
  const auto& [same, warm] = *last_;
  if (job.arguments != same.arguments || job.input != same.input ||
      job.data_files != same.data_files) {
    return;
  }
  time_until_check_ = time_between_checks * fresh.termination.usage.wall;
  has_given_up_ |= fresh.termination.exit_status != warm.termination.exit_status ||
                   fresh.termination.signal != warm.termination.signal || fresh.out != warm.out;
  if (has_given_up_) server_.reset();
}

void WarmBox::start(const Job& job) {
  const Warming& warming = program_.warming;
  const std::optional<FileSet> servers_files = files_of_server(host_, warming.server);
  has_given_up_ = !servers_files;
  if (has_given_up_) return;
  FileSet files = program_.files;
  for (const auto& [name, file] : *servers_files) files[servers_folder + name] = file;
  CommandTemplate command = program_.command;
  command.add_flags(warming.run);
  command.add_environment(warming.environment);
  View view = program_.view;
  view.session = Session::Shared;

  Server& server = server_.emplace();
  Box& box = server.box.emplace(host_.sandbox(), view, files, program_.own_files);
  auto [ours, theirs] = socket_pair(SOCK_STREAM);
  auto [watcher, watched] = socket_pair(SOCK_SEQPACKET);
  const timeval patience{
      .tv_usec = static_cast<suseconds_t>(1e6 * std::min(longest_run, job.limits.time).count())};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
    setsockopt(ours.get(), SOL_SOCKET, option, &patience, sizeof patience);
  }
  const Job first{
      .data_files = job.data_files, .folders = job.folders, .limits = limits_of_server(job.limits)};
  box.start(command.fill(box.program_folder(), job.limits), first,
            Connection{theirs.get(), theirs.get(), watched.get()});
  server.socket = std::move(ours);
  server.monitor = std::move(watcher);
  for (const auto& [name, data] : job.data_files) server.files[name] = box.open_given_file(name);
}

// Runs stay fresh until the server speaks. That of a static executable never does.
bool WarmBox::is_ready() {
  if (server_->is_ready) return true;
  char byte = 0;
  const bool has_stirred = recv(server_->socket.get(), &byte, 1, MSG_PEEK | MSG_DONTWAIT) >= 0;
  if (!has_stirred && Clock::now() - server_->started < longest_start) return false;
  server_->is_ready = has_stirred && receive({}) &&
                      std::ranges::all_of(std::views::values(server_->files),
                                          [](const Descriptor& file) { return file.get() >= 0; });
  has_given_up_ = !server_->is_ready;
  if (has_given_up_) server_.reset();
  return !has_given_up_;
}

std::optional<RunResult> WarmBox::exchange(const Job& job) {
  for (const auto& [name, data] : job.data_files) {
    const int file = server_->files.at(name).get();
    const ssize_t count = pwrite(file, data.bytes().data(), data.size(), 0);
    if (std::cmp_not_equal(count, data.size()) || ftruncate(file, count) != 0) return std::nullopt;
  }
  std::string arguments;
  for (const std::string& word : job.arguments) arguments.append(word).push_back('\0');
  const std::string request =
      to_bytes(warm::Request{static_cast<std::uint32_t>(arguments.size()),
                             static_cast<std::uint32_t>(job.input.size())}) +
      arguments + job.input.bytes();
  const ssize_t sent = send(server_->socket.get(), request.data(), request.size(), MSG_NOSIGNAL);
  if (std::cmp_not_equal(sent, request.size())) return std::nullopt;
  std::optional<RunResult> result = receive(job.limits);
  const bool is_near_limits =
      result && (2 * result->termination.usage.cpu > job.limits.time ||
                 2 * result->termination.usage.memory_bytes > job.limits.memory_bytes());
  return is_near_limits ? std::nullopt : std::move(result);
}

std::optional<RunResult> WarmBox::receive(const RunLimits& limits) {
  warm::Reply reply;
  const auto expected = [&] { return sizeof reply + reply.output_bytes + reply.error_bytes; };
  for (std::size_t size = 0; size < expected();) {
    buffer_.resize(std::max({buffer_.size(), expected(), Data::block_size}));
    const ssize_t count = recv(server_->socket.get(), &buffer_[size], buffer_.size() - size, 0);
    if (count <= 0) return std::nullopt;
    size += count;
    if (size >= sizeof reply) reply = from_bytes<warm::Reply>(buffer_);
    if (reply.mark != warm::Reply::expected_mark || expected() > most_reply_bytes) {
      return std::nullopt;
    }
  }
  const Seconds time = std::chrono::microseconds(reply.microseconds);
  return RunResult{
      .termination = {.exit_status = std::max(reply.status, 0),
                      .signal = reply.status < 0 ? -std::max(reply.status, -NSIG) : 0,
                      .usage = {time, time, std::int64_t{reply.peak_kib} * 1024}},
      .limits = limits,
      .out = Data(buffer_.substr(sizeof reply, reply.output_bytes)),
      .err = Data(buffer_.substr(sizeof reply + reply.output_bytes, reply.error_bytes))};
}

}  // namespace joink::judge
