#include "rotate/corpus.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include "generator/construction.hpp"
#include "generator/exhaustive.hpp"
#include "generator/feasibility.hpp"
#include "generator/random_play.hpp"

namespace joink::rotate_problem {
namespace {

// Knowing the counts beforehand spares a search that ends early from listing the boards.
struct SmallSize {
  int n;
  int k;
  std::size_t boards;
};
constexpr std::array<SmallSize, 3> small_sizes = {{{3, 3, 813}, {4, 3, 36'425}, {4, 4, 212'083}}};

// The texts of all its boards, end to end. They are listed once, when first needed.
const std::string& boards_of(const SmallSize& size) {
  static std::array<std::once_flag, small_sizes.size()> made;
  static std::array<std::string, small_sizes.size()> texts;
  const std::size_t index = &size - small_sizes.data();
  std::call_once(made.at(index), [&] {
    for_each_legal_case(size.n, size.k,
                        [&](const Case& test) { texts.at(index) += test.board.text(); });
  });
  return texts.at(index);
}

const SmallSize& small_size(int n, int k) {
  return *std::ranges::find_if(small_sizes,
                               [&](const SmallSize& size) { return size.n == n && size.k == k; });
}

std::string_view text_of_board(const SmallSize& size, std::size_t board) {
  const std::string_view texts = boards_of(size);
  const std::size_t length = texts.size() / size.boards;
  return texts.substr(board * length, length);
}

Case small_case(const SmallSize& size, std::size_t board) {
  Case test{.k = size.k};
  test.board.assign(size.n, text_of_board(size, board));
  return test;
}

// Sizes at the ends of a range, and next to a power of two, are where bugs live.
int draw_size(int high, Random& random) {
  switch (random.below(8)) {
    case 0:
    case 1: return high;
    case 2: return std::max(smallest_size, high - random.between(1, 2));
    case 3: return random.between(smallest_size, std::min(high, 6));
    case 4: {
      const int power = 8 << random.below(4);
      return std::min(high, power + random.between(-1, 1));
    }
    default: return random.between(smallest_size, high);
  }
}

// Most boards are decided by one line, since those catch most.
Request draw_request(Random& random) {
  Request request;
  switch (random.below(16)) {
    case 0: request.answer = random.pick(outcome_names.values()); break;
    case 1: request = {.answer = Outcome::Both, .only_line = true}; break;
    case 2: request.longer = true; break;
    case 3: request = {.only_line = true, .far_fall = true}; break;
    case 4: request = {.profile = random.pick(profile_names.values()), .only_line = true}; break;
    case 5: request.turns_differ = true; break;
    case 6:
    case 7:
    case 8: request.near_miss = random.pick(near_miss_names.values()); break;
    case 9:
      request = {.touch = random.pick(touch_names.values()), .near_miss = NearMiss::Short};
      break;
    case 10:
    case 11: request.only_line = true; break;
    case 12: request.fill = random.pick(std::array{0.0, 0.9, 1.0}); break;
    default: request.touch = random.pick(touch_names.values());
  }
  return request;
}

// A request that proves hard gives way to random play: the next one may be as telling.
Case draw_case(int max_n, int max_k, Rotation rotation, Random& random) {
  constexpr int attempts = 6;
  const int n = draw_size(max_n, random);
  const int k = draw_size(std::min(n, max_k), random);
  Request request = draw_request(random);
  request.rotation = rotation;
  if (!random.one_in(8) && !why_impossible(request, n, k)) {
    if (std::optional<Case> test = construct(request, n, k, random, attempts)) {
      return std::move(*test);
    }
  }
  return {play_randomly(n, k, random.between(0, n * n), random), k};
}

}  // namespace

Cases Corpus::file(std::size_t index) const {
  std::size_t rank = index / 2;
  for (const SmallSize& size : small_sizes) {
    if (index % 2 == 0 || size.n > limits.max_n) break;
    const FileSeries series = every_board(size.n, size.k);
    if (rank < series.count) return series.file(rank);
    rank -= series.count;
  }
  return sampled_file(index % 2 == 0 ? index / 2 : ~index);
}

Cases Corpus::sampled_file(std::size_t index) const {
  // Large boards cost more to make and to solve, so fewer files hold them.
  constexpr std::array<int, 3> ceilings = {widest_limits.max_n, small_limits.max_n, 16};
  constexpr std::int64_t most_cases = 100;
  constexpr std::int64_t most_cells = 2'000'000;
  const int max_n = std::min(limits.max_n, ceilings.at(index % ceilings.size()));
  Random random({seed, index});
  std::int64_t count = std::clamp<std::int64_t>(most_cells / max_n / max_n, 2, most_cases);
  if (index % 32 == 31) count = random.between(1, 3);
  Cases cases;
  for (count = std::min(count, limits.max_cases); count > 0; --count) {
    cases.push_back(draw_case(max_n, max_k, rotation, random));
  }
  return cases;
}

FileSeries Corpus::every_board(int n, int k) const {
  const SmallSize& size = small_size(n, k);
  const auto per_file = static_cast<std::size_t>(limits.max_cases);
  const std::size_t files = (size.boards + per_file - 1) / per_file;
  return {files, [&size, files](std::size_t index) {
            Cases cases;
            for (std::size_t board = index; board < size.boards; board += files) {
              cases.push_back(small_case(size, board));
            }
            return cases;
          }};
}

FileSeries Corpus::boards_with_fewer_pieces(int n, int k, int pieces) const {
  const SmallSize& size = small_size(n, k);
  std::vector<std::pair<std::ptrdiff_t, std::size_t>> boards;
  for (std::size_t board = 0; board < size.boards; ++board) {
    const auto count = std::ranges::count_if(text_of_board(size, board),
                                             [](char c) { return c == 'R' || c == 'B'; });
    if (count < pieces) boards.emplace_back(count, board);
  }
  std::ranges::sort(boards);
  const auto per_file =
      static_cast<std::size_t>(std::min(limits.max_cases, large_limits.max_cases));
  return {(boards.size() + per_file - 1) / per_file, [&size, boards, per_file](std::size_t index) {
            Cases cases;
            for (std::size_t i = index * per_file;
                 i < std::min(boards.size(), (index + 1) * per_file); ++i) {
              cases.push_back(small_case(size, boards[i].second));
            }
            return cases;
          }};
}

int Corpus::exhausted_by(std::size_t files) const {
  int exhausted = 0;
  std::size_t needed = 0;
  for (const SmallSize& size : small_sizes) {
    needed += 2 * every_board(size.n, size.k).count;
    if (size.k == size.n && size.n <= limits.max_n && files >= needed) exhausted = size.n;
  }
  return exhausted;
}

}  // namespace joink::rotate_problem
