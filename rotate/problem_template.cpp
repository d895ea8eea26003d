// The half of rotate.hpp that serves the packager.
#include "common/cli/installation.hpp"
#include "common/text/yaml.hpp"
#include "rotate/built_files.hpp"
#include "rotate/layout.hpp"
#include "rotate/rotate.hpp"
#include "rotate/starting_files.hpp"
#include "rotate/statement.hpp"
#include "rotate/validators.hpp"

namespace joink::rotate_problem {
namespace {

recipe::ExportParts export_parts(const std::filesystem::path& root) {
  const Plan plan = load_plan(root);
  const std::filesystem::path statement = root / statement_source;
  recipe::ExportParts parts{
      .figures = board_figures(),
      .pass_fail_statement = fill_statement(read_text(statement, Yaml::max_bytes), statement, plan,
                                            StatedLimits::Widest),
      .validator_name = std::filesystem::path(validator_file).stem(),
      .testlib_validator = validator_source(plan, Convention::Testlib),
      .testlib_checker = checker_source(plan, Convention::Testlib)};
  for (const PlanGroup& group : plan.groups) parts.group_order.push_back(group.folder());
  return parts;
}

}  // namespace

recipe::ProblemTemplate for_packaging() {
  return {
      .name = "rotate",
      .start_options = variant_options(),
      .start = starting_files,
      .tests_source = std::string(plan_in_package),
      .statement_source = statement_source,
      .installed_sources = {default_package() / validator_file, default_package() / checker_file},
      .build = build_files,
      .export_parts = export_parts};
}

}  // namespace joink::rotate_problem
