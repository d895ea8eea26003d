#include "stress/shrink.hpp"

#include <algorithm>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "generator/exhaustive.hpp"
#include "stress/edits.hpp"

namespace joink::stress {
namespace {

int largest_n(const Cases& cases) {
  return std::ranges::max(cases, {}, [](const Case& test) { return test.board.size(); })
      .board.size();
}

// Edits alone get stuck where a smaller counterexample is a different board altogether, so they
// alternate with fresh searches among smaller boards.
class Shrinker {
 public:
  Shrinker(Subject& subject, Failure failure, const Corpus& corpus, Clock::time_point deadline,
           const std::function<void(const Failure&)>& on_step)
      : subject_(subject),
        best_(std::move(failure)),
        corpus_(corpus),
        deadline_(deadline),
        on_step_(on_step),
        random_({corpus.seed}) {}

  bool run() {
    drop_cases(best_);
    search_every_board(3, 3);
    do {
      edit_boards();
    } while (search_smaller_boards());
    if (search_every_board(4, 3) || search_every_board(4, 4)) edit_boards();
    return has_time();
  }

 private:
  bool has_time() const { return !cli::interrupted() && Clock::now() < deadline_; }

  std::optional<Failure> fails_alike(Cases cases) {
    if (!has_time()) return std::nullopt;
    std::optional<Failure> failure = subject_.run(std::move(cases));
    if (failure && !failure->is_like(best_)) failure.reset();
    return failure;
  }

  bool keep_if_smaller(const Failure& failure) {
    if (size_of(failure.cases) >= size_of(best_.cases)) return false;
    best_ = failure;
    on_step_(best_);
    return true;
  }

  // Reduces a failing file to the cases that matter. Returns whether that beats the best.
  bool drop_cases(Failure failure) {
    bool improved = false;
    const auto go_on_with = [&](Cases cases) {
      std::optional<Failure> next = fails_alike(std::move(cases));
      if (next) failure = std::move(*next);
      improved = keep_if_smaller(failure) || improved;
      return next.has_value();
    };
    if (const auto wrong = failure.wrong_case; wrong && failure.cases.size() > 1) {
      const auto first = failure.cases.begin();
      if (!go_on_with({failure.cases[*wrong]})) {
        go_on_with({first, first + static_cast<std::ptrdiff_t>(*wrong) + 1});
      }
    }
    for (auto chunk = std::ssize(failure.cases) / 2; chunk > 0; chunk /= 2) {
      for (std::ptrdiff_t end = std::ssize(failure.cases); end >= chunk; end -= chunk) {
        Cases rest = failure.cases;
        rest.erase(rest.begin() + end - chunk, rest.begin() + end);
        if (!rest.empty()) go_on_with(std::move(rest));
      }
    }
    return keep_if_smaller(failure) || improved;
  }

  void edit_boards() {
    for (int fruitless = 0; fruitless < 6 + largest_n(best_.cases) / 2 && has_time();) {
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
    Cases edits = smaller_cases(best_.cases[slot], batch, random_);
    if (edits.empty()) return false;
    // Where one case fails by itself, one run can try a whole file of them. Time would add up.
    if (best_.cases.size() == 1 && best_.verdict != judge::Verdict::TimeLimit) {
      std::optional<Failure> failure = fails_alike(std::move(edits));
      return failure && drop_cases(std::move(*failure));
    }
    const auto with_edit = [&, cases = best_.cases](std::size_t index) {
      Cases changed = cases;
      changed[slot] = edits[index];
      return changed;
    };
    const Sweep sweep = subject_.sweep({edits.size(), with_edit}, deadline_, &best_);
    return sweep.failure && keep_if_smaller(*sweep.failure);
  }

  bool search(const FileSeries& series) {
    Sweep sweep = subject_.sweep(series, deadline_, &best_);
    return sweep.failure && drop_cases(std::move(*sweep.failure));
  }

  bool search_every_board(int n, int k) {
    const Case& first = best_.cases.front();
    const bool would_be_smaller = best_.cases.size() == 1
                                      ? std::pair(n, k) < std::pair(first.board.size(), first.k)
                                      : n <= largest_n(best_.cases);
    return would_be_smaller && search(corpus_.every_board(n, k));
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

  Subject& subject_;
  Failure best_;
  const Corpus& corpus_;
  Clock::time_point deadline_;
  const std::function<void(const Failure&)>& on_step_;
  Random random_;
};

}  // namespace

bool shrink(Subject& subject, Failure failure, const Corpus& corpus, Clock::time_point deadline,
            const std::function<void(const Failure&)>& on_step) {
  return Shrinker(subject, std::move(failure), corpus, deadline, on_step).run();
}

}  // namespace joink::stress
