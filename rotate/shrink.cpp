#include "rotate/shrink.hpp"

#include <algorithm>
#include <utility>

#include "common/board/case_file.hpp"
#include "generator/exhaustive.hpp"
#include "rotate/edits.hpp"

namespace joink::rotate_problem {
namespace {

struct Counterexample {
  explicit Counterexample(search::Failure found)
      : cases(read_cases(text_source(found.input))), failure(std::move(found)) {}

  Cases cases;
  search::Failure failure;
};

// Edits alone get stuck where a smaller counterexample is a different board altogether, so they
// alternate with fresh searches among smaller boards.
class Shrinker {
 public:
  Shrinker(search::Gate& gate, const search::Failure& failure, const Corpus& corpus,
           const search::OnSmaller& on_smaller)
      : gate_(gate),
        best_(failure),
        corpus_(corpus),
        on_smaller_(on_smaller),
        random_({corpus.seed}) {}

  void run() {
    drop_cases(best_);
    search_every_board(3, 3);
    do {
      edit_boards();
    } while (search_smaller_boards());
    if (search_every_board(4, 3) || search_every_board(4, 4)) edit_boards();
    while (search_fewer_pieces()) continue;
  }

 private:
  // The first of the files that fails as the best one does.
  std::optional<Counterexample> first_alike(const FileSeries& series) {
    search::Sweep sweep = gate_.sweep(
        {.count = series.count,
         .candidate =
             [&](std::size_t index, search::Oracle&) {
               return search::Candidate{format_input(series.file(index)), "boards",
                                        search::Steps::Run};
             },
         .is_wanted =
             [&](const search::Failure& other) { return other.kind == best_.failure.kind; }});
    return sweep.failure ? std::optional<Counterexample>(std::move(*sweep.failure)) : std::nullopt;
  }

  std::optional<Counterexample> fails_alike(const Cases& cases) {
    return first_alike({1, [&](std::size_t) { return cases; }});
  }

  bool keep_if_smaller(const Counterexample& found) {
    if (size_of(found.cases) >= size_of(best_.cases)) return false;
    best_ = found;
    on_smaller_(best_.failure);
    return true;
  }

  // Reduces a failing file to the cases that matter. Returns whether that beats the best.
  bool drop_cases(Counterexample found) {
    bool improved = false;
    const auto go_on_with = [&](const Cases& cases) {
      std::optional<Counterexample> next = fails_alike(cases);
      if (next) found = std::move(*next);
      improved = keep_if_smaller(found) || improved;
      return next.has_value();
    };
    if (const auto wrong = found.failure.wrong_case; wrong && found.cases.size() > 1) {
      const auto first = found.cases.begin();
      if (!go_on_with({found.cases[*wrong]})) {
        go_on_with({first, first + static_cast<std::ptrdiff_t>(*wrong) + 1});
      }
    }
    for (auto chunk = std::ssize(found.cases) / 2; chunk > 0; chunk /= 2) {
      for (std::ptrdiff_t end = std::ssize(found.cases); end >= chunk; end -= chunk) {
        Cases rest = found.cases;
        rest.erase(rest.begin() + end - chunk, rest.begin() + end);
        if (!rest.empty()) go_on_with(rest);
      }
    }
    return keep_if_smaller(found) || improved;
  }

  void edit_boards() {
    for (int fruitless = 0; fruitless < 6 + largest_n(best_.cases) / 2 && gate_.has_time();) {
      bool improved = false;
      for (std::size_t slot = 0; slot < best_.cases.size(); ++slot) {
        improved = edit_board(slot) || improved;
      }
      fruitless = improved ? 0 : fruitless + 1;
    }
  }

  bool edit_board(std::size_t slot) {
    const auto batch =
        static_cast<std::size_t>(std::min(corpus_.limits.max_cases, large_limits.max_cases));
    const Cases edits = smaller_cases(best_.cases[slot], batch, random_);
    if (edits.empty()) return false;
    // Where one case fails by itself, one run can try a whole file of them. Time would add up.
    if (best_.cases.size() == 1 && best_.failure.result.verdict != judge::Verdict::TimeLimit) {
      std::optional<Counterexample> found = fails_alike(edits);
      return found && drop_cases(std::move(*found));
    }
    const auto with_edit = [&, cases = best_.cases](std::size_t index) {
      Cases changed = cases;
      changed[slot] = edits[index];
      return changed;
    };
    const std::optional<Counterexample> found = first_alike({edits.size(), with_edit});
    return found && keep_if_smaller(*found);
  }

  bool search(const FileSeries& series) {
    std::optional<Counterexample> found = first_alike(series);
    return found && drop_cases(std::move(*found));
  }

  bool search_every_board(int n, int k) {
    const Case& first = best_.cases.front();
    const bool would_be_smaller = best_.cases.size() == 1
                                      ? std::pair(n, k) < std::pair(first.board.size(), first.k)
                                      : n <= largest_n(best_.cases);
    return would_be_smaller && search(corpus_.every_board(n, k));
  }

  bool search_fewer_pieces() {
    const auto [cases, n, k, pieces] = size_of(best_.cases);
    return cases == 1 && n <= largest_exhaustive_size &&
           search(corpus_.boards_with_fewer_pieces(n, k, pieces));
  }

  bool search_smaller_boards() {
    constexpr std::size_t files = 45;
    const int n = largest_n(best_.cases);
    const int k = best_.cases.back().k;
    for (const auto& [max_n, max_k] :
         {std::pair{largest_exhaustive_size, n}, {n / 2, n}, {n - 1, n}, {n, k / 2}}) {
      if (std::min(max_n, max_k) < smallest_size || std::pair(max_n, max_k) >= std::pair(n, k)) {
        continue;
      }
      Corpus smaller = corpus_;
      smaller.limits.max_n = max_n;
      smaller.max_k = max_k;
      if (search({files, [&](std::size_t index) { return smaller.sampled_file(index); }})) {
        return true;
      }
    }
    return false;
  }

  search::Gate& gate_;
  Counterexample best_;
  const Corpus& corpus_;
  const search::OnSmaller& on_smaller_;
  Random random_;
};

}  // namespace

void shrink_boards(search::Gate& gate, const search::Failure& failure, const Corpus& corpus,
                   const search::OnSmaller& on_smaller) {
  Shrinker(gate, failure, corpus, on_smaller).run();
}

}  // namespace joink::rotate_problem
