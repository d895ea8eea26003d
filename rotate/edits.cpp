#include "rotate/edits.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <utility>

#include "common/board/legality.hpp"
#include "common/board/limits.hpp"

namespace joink::rotate_problem {
namespace {

// A settled board as its columns, bottom piece first. Whatever is cut out, it stays settled.
class Draft {
 public:
  Draft(const Case& test, Random& random)
      : columns_(test.board.size()), k_(test.k), random_(random) {
    for (int row = size() - 1; row >= 0; --row) {
      for (int column = 0; column < size(); ++column) {
        const Cell cell = test.board.at({row, column});
        if (cell != Cell::Empty) columns_[column] += static_cast<char>(cell);
      }
    }
  }

  void edit() {
    switch (random_.below(8)) {
      case 0:
      case 1: narrow(); break;
      case 2: lower_k(); break;
      case 3: cut_levels(draw_count(size())); break;
      case 4: cut_tops(); break;
      case 5: std::swap(any_column(), columns_[random_.coin() ? 0 : size() - 1]); break;
      default: cut_pieces();
    }
  }

  // Each draft mends the counts in one way.
  void balance() {
    int lead = 0;
    for (const std::string& column : columns_) {
      for (const char piece : column) lead += piece == 'R' ? 1 : -1;
    }
    const auto way = static_cast<Mend>(random_.below(4));
    int excess = std::abs(lead) - 1;
    for (int tries = 8 * (size() + excess); excess > 0 && tries > 0; --tries) {
      excess -= mend(any_column(), way, lead > 0 ? Cell::Red : Cell::Blue);
    }
  }

  Case finish() const {
    Case test{Board(size()), std::clamp(k_, smallest_size, size())};
    for (int column = 0; column < size(); ++column) {
      int row = size();
      for (const char piece : columns_[column].substr(0, size())) {
        test.board.set({--row, column}, static_cast<Cell>(piece));
      }
    }
    return test;
  }

 private:
  enum class Mend { Add, RemoveTop, Flip, RemoveAny };

  // Returns by how much the lead of `ahead` fell.
  int mend(std::string& column, Mend way, Cell ahead) {
    const auto behind = static_cast<char>(opponent(ahead));
    if (way == Mend::Add) {
      if (std::ssize(column) >= size()) return 0;
      column += behind;
      return 1;
    }
    if (column.empty()) return 0;
    const std::size_t level =
        way == Mend::RemoveTop ? column.size() - 1 : random_.below(column.size());
    if (column[level] == behind) return 0;
    column.replace(level, 1, way == Mend::Flip ? 1 : 0, behind);
    return way == Mend::Flip ? 2 : 1;
  }

  int size() const { return static_cast<int>(columns_.size()); }
  std::string& any_column() { return columns_[random_.below(columns_.size())]; }

  // From 1 to `most`, with each order of magnitude as likely as another.
  int draw_count(int most) {
    const int scale = 1 << random_.below(std::bit_width(static_cast<unsigned>(most)));
    return random_.between(1, scale);
  }

  // Where `count` neighbours begin, of `total`: at one end, or anywhere.
  int draw_start(int count, int total) {
    const int last = std::max(0, total - count);
    if (random_.coin()) return random_.between(0, last);
    return random_.coin() ? 0 : last;
  }

  int height() const {
    return static_cast<int>(std::ranges::max_element(columns_, {}, &std::string::size)->size());
  }

  void narrow() {
    if (size() == smallest_size) return;
    const int count = draw_count(size() - smallest_size);
    if (random_.coin()) cut_levels(count);
    if (random_.coin()) k_ -= count;
    const bool shortest_first = random_.coin();
    const int start = draw_start(count, size());
    for (int i = 0; i < count; ++i) {
      columns_.erase(shortest_first ? std::ranges::min_element(columns_, {}, &std::string::size)
                                    : columns_.begin() + start);
    }
  }

  void lower_k() {
    const int count = draw_count(std::clamp(k_ - smallest_size, 1, size()));
    k_ -= count;
    if (random_.coin()) cut_levels(count);
  }

  void cut_levels(int count) {
    const std::size_t first = draw_start(count, height());
    for (std::string& column : columns_) column.erase(std::min(first, column.size()), count);
  }

  void cut_tops() {
    const int count = draw_count(2 * size()) % size() + 1;
    const std::size_t kept = random_.coin() ? 0 : random_.between(0, height());
    for (std::string& column : std::span(columns_).subspan(draw_start(count, size()), count)) {
      column.resize(std::min(kept, column.size()));
    }
  }

  void cut_pieces() {
    for (int left = random_.between(1, 2), tries = 4 * size(); left > 0 && tries > 0; --tries) {
      std::string& column = any_column();
      if (column.empty()) continue;
      const std::size_t level = random_.coin() ? column.size() - 1 : random_.below(column.size());
      column.erase(level, random_.between(1, 2));
      --left;
    }
  }

  std::vector<std::string> columns_;
  int k_;
  Random& random_;
};

}  // namespace

Size size_of(const Case& test) {
  const int n = test.board.size();
  return {1, n, test.k, n * n - test.board.count(Cell::Empty)};
}

Size size_of(const Cases& cases) {
  Size sum{cases.size(), 0, 0, 0};
  for (const Case& test : cases) {
    const auto [one, n, k, pieces] = size_of(test);
    std::get<1>(sum) += n;
    std::get<2>(sum) += k;
    std::get<3>(sum) += pieces;
  }
  return sum;
}

int largest_n(const Cases& cases) {
  return std::ranges::max(cases, {}, [](const Case& test) { return test.board.size(); })
      .board.size();
}

Cases smaller_cases(const Case& test, std::size_t count, Random& random) {
  constexpr std::int64_t search_budget = 200;  // A board that needs more is not worth the wait.
  const Size original = size_of(test);
  const Draft start(test, random);
  std::map<std::pair<Size, std::string>, Case> found;
  for (std::size_t tries = 4 * count; tries > 0 && found.size() < count; --tries) {
    Draft draft = start;
    do {
      draft.edit();
    } while (random.one_in(3));
    draft.balance();
    Case edited = draft.finish();
    std::pair key(size_of(edited), std::string(edited.board.text()));
    if (key.first < original && !found.contains(key) && is_legal(edited, search_budget)) {
      found.emplace(std::move(key), std::move(edited));
    }
  }
  Cases cases;
  for (auto& [key, edited] : found) cases.push_back(std::move(edited));
  return cases;
}

}  // namespace joink::rotate_problem
