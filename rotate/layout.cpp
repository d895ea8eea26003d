#include "rotate/layout.hpp"

#include "common/text/escape.hpp"

namespace joink::rotate_problem {
namespace fs = std::filesystem;

Plan load_plan(const fs::path& root) {
  if (!fs::exists(root / plan_in_package)) {
    throw Error(escape(root.string()) + " has no " + std::string(plan_in_package) +
                "; 'joink-package new' starts a problem set with one");
  }
  return read_plan(Yaml::load(root / plan_in_package));
}

}  // namespace joink::rotate_problem
