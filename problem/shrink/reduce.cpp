#include "problem/shrink/reduce.hpp"

#include <memory>

namespace joink::problem {
namespace {

constexpr std::size_t most_models = 3;

// After a success this early in a pass, its bolder candidates are worth another try.
constexpr std::size_t restart_below = 15;

using MakePasses = std::function<std::vector<Pass>(const Reading&)>;

class Reducer {
 public:
  Reducer(std::string input, const TryPass& try_pass)
      : best_(std::move(input)), try_pass_(try_pass) {}

  const std::string& best() const { return best_; }

  // Runs each pass until it has no more success. Returns whether any had one.
  bool run(const InputModel& model, const MakePasses& make_passes) {
    bool has_improved = false;
    std::size_t index = 0;
    std::size_t first = 0;
    while (std::optional<Document> document = read_document(model.layout(), best_)) {
      const Reading reading(model, std::move(*document));
      const std::vector<Pass> passes = make_passes(reading);
      std::optional<std::pair<std::size_t, std::string>> found;
      for (; index < passes.size() && !(found = try_pass_(only_smaller(passes[index]), first));
           first = 0) {
        ++index;
      }
      if (!found) break;
      first = found->first < restart_below ? 0 : found->first;
      best_ = std::move(found->second);
      has_improved = true;
    }
    return has_improved;
  }

 private:
  Pass only_smaller(const Pass& pass) const {
    return {pass.count, [this, &pass](std::size_t index) {
              std::optional<std::string> candidate = pass.candidate(index);
              if (candidate && (candidate->empty() || !is_smaller(*candidate, best_))) {
                candidate.reset();
              }
              return candidate;
            }};
  }

  std::string best_;
  const TryPass& try_pass_;
};

}  // namespace

bool is_smaller(const std::string& input, const std::string& other) {
  return input.size() != other.size() ? input.size() < other.size() : input < other;
}

// The stages go from cheap and likely to dear and unlikely. A success at any starts them again.
std::string reduce(std::string input, const std::vector<const InputModel*>& models, Grain finest,
                   const TryPass& try_pass) {
  std::vector<std::pair<const InputModel*, MakePasses>> stages;
  const auto add = [&](const InputModel* model, auto make_passes, Grain grain) {
    if (grain > finest) return;
    stages.emplace_back(model, [=](const Reading& reading) { return make_passes(reading, grain); });
  };
  // Lowered values leave less room for deleting, so most deleting comes first.
  for (const InputModel* model : std::span(models).first(std::min(models.size(), most_models))) {
    add(model, removal_passes, Grain::Coarse);
  }
  add(models.front(), removal_passes, Grain::Medium);
  add(models.front(), lowering_passes, Grain::Coarse);
  add(models.front(), lowering_passes, Grain::Medium);
  add(models.front(), removal_passes, Grain::Fine);
  add(models.front(), lowering_passes, Grain::Fine);
  stages.emplace_back(models.back(),
                      [](const Reading& reading) { return blind_passes(reading.document.text); });

  Reducer reducer(std::move(input), try_pass);
  for (std::size_t stage = 0; stage < stages.size();) {
    stage = reducer.run(*stages[stage].first, stages[stage].second) ? 0 : stage + 1;
  }
  return reducer.best();
}

}  // namespace joink::problem
