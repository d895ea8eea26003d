#include "search/generate/blueprint.hpp"

#include <array>
#include <limits>

namespace joink::search {
namespace {

std::uint64_t any_special_seed(Random& random) { return random.one_in(4) ? any_seed(random) : 0; }

Scale any_scale(const Constraints& format, FieldId field, Random& random) {
  using enum Scale;
  if (format.counts_cases(field)) {
    return random.pick(std::array{Least, Least, Least, Largest, Largest, Shared, Few});
  }
  return random.one_in(4) ? random.pick(std::array{Half, Root, Root, Few, Few, Least})
                          : random.pick(std::array{Shared, Shared, Shared, Largest});
}

}  // namespace

std::uint64_t any_seed(Random& random) {
  return random.between(1, std::numeric_limits<int>::max());
}

Blueprint random_blueprint(const Constraints& format, Random& random) {
  Blueprint blueprint{.seed = any_seed(random), .special_seed = any_special_seed(random)};
  // Extremes often matter only when every field has them at once.
  const bool all_alike = random.one_in(4);
  for (FieldId field = 0; field < format.fields.size(); ++field) {
    blueprint.fields.push_back(
        {all_alike ? blueprint.seed : any_seed(random), any_scale(format, field, random)});
  }
  return blueprint;
}

Blueprint mutated(Blueprint blueprint, const Constraints& format, Random& random) {
  if (!blueprint.original.empty()) {
    (random.one_in(3) ? blueprint.seed : blueprint.special_seed) = any_seed(random);
    return blueprint;
  }
  for (int changes = random.between(1, 2); changes > 0; --changes) {
    const FieldId field = random.below(blueprint.fields.size() + 1);
    if (field == blueprint.fields.size()) {
      blueprint.seed = any_seed(random);
      if (random.coin()) blueprint.special_seed = any_special_seed(random);
    } else if (format.is_count(field) || (format.is_single(field) && random.coin())) {
      blueprint.fields[field].scale = any_scale(format, field, random);
    } else {
      blueprint.fields[field].style_seed = any_seed(random);
    }
  }
  return blueprint;
}

}  // namespace joink::search
