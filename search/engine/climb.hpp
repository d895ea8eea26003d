// Looks for the input on which a program works hardest. It tries many blueprints at a small size,
// where runs are cheap, and takes the dearest of them up a ladder of sizes to the limits. Where the
// dearest inputs are short, it also edits those.
//
// It goes by measured cost, so unlike the engine it does not repeat itself for a seed. It reads
// what the engine has learnt, and teaches it nothing.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "search/engine/engine.hpp"

namespace joink::search {

enum class Resource { Time, Memory };

double amount_of(Resource resource, const judge::Usage& cost);

// A valid input, and what it cost.
struct Peak {
  std::string input;
  judge::Usage cost;
  std::optional<Blueprint> blueprint;  // An input that was edited or given has none.
  double work = 0;  // This is the amount that the input itself caused, without the start.
};

class Climb {
 public:
  // The state must outlive it, and have a learner before the first batch.
  Climb(State& state, Resource resource);

  // Returns the first wanted failure of one more batch. That becomes the peak.
  std::optional<Failure> run_batch(Gate& gate, const Goal& goal);
  // Takes note of a valid input that came from elsewhere.
  void consider(const std::string& input, const Observation& observation);

  const std::optional<Peak>& peak() const { return peak_; }
  Seconds time_spent() const;

 private:
  struct Entry {
    Blueprint blueprint;
    double work = 0;
    bool is_promoted = false;
  };

  struct Rung {
    Number tokens;
    std::size_t batch;           // So many inputs are tried at once, for each job.
    double share;                // It gets this share of the time.
    std::vector<Entry> entries;  // The dearest comes first.
    Seconds spent{};
  };

  std::size_t next_rung() const;
  std::vector<Blueprint> blueprints_for(std::size_t rung, std::size_t count);
  std::optional<Failure> try_blueprints(std::size_t rung, Gate& gate, const Goal& goal);
  std::optional<Failure> try_edits(Gate& gate, const Goal& goal);
  double work_in(const Observation& observation);
  bool is_record(double work) const { return !peak_ || work > peak_->work; }

  State& state_;
  Resource resource_;
  Random random_;
  std::array<Rung, 3> ladder_;
  std::optional<std::size_t> hypothesis_;  // The blueprints are for the format of this one.
  std::vector<Peak> short_peaks_;          // The dearest comes first.
  Seconds spent_on_edits_{};
  std::optional<std::size_t> rung_of_record_;  // The latest batch set one here.
  Seconds least_start_{0.1};                   // No program is taken to need longer to start.
  std::optional<Peak> peak_;
};

}  // namespace joink::search
