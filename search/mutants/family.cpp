#include "search/mutants/family.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/text/words.hpp"
#include "judge/grading/runs/submission_build.hpp"
#include "judge/process/threads.hpp"
#include "search/mutants/schema.hpp"

namespace joink::search {
namespace {

// A compiler's messages are cut short, so each failed build may show only a few of its errors.
constexpr int most_builds_of_schema = 12;

std::string language_to_mutate(const judge::Host& host, const judge::Sources& sources) {
  if (!sources.files.contains(sources.entry)) return "";
  const std::string code = judge::language_code(host, {}, sources);
  return judge::syntax_of(code) ? code : "";
}

// The kinds take turns, and any first few of a kind lie all over the source.
std::vector<std::size_t> in_spread_order(const std::vector<Mutation>& mutations) {
  std::vector<std::size_t> order(mutations.size());
  std::iota(order.begin(), order.end(), 0);
  constexpr std::uint32_t golden_ratio = 0x9E3779B9;
  std::ranges::sort(order, {},
                    [](std::size_t i) { return static_cast<std::uint32_t>(i * golden_ratio); });
  std::map<MutationKind, std::size_t> seen;
  std::vector<std::size_t> turn(mutations.size());
  for (const std::size_t i : order) turn[i] = seen[mutations[i].kind]++;
  std::ranges::sort(order, {},
                    [&](std::size_t i) { return std::pair(turn[i], mutations[i].kind); });
  return order;
}

// Every mutant holds a copy of its binary, which the static libraries of a quick start would make
// thirty times as large.
judge::Settings without_quick_start(judge::Settings settings) {
  settings.quick_start = false;
  return settings;
}

class FamilyBuilder {
 public:
  FamilyBuilder(const judge::Host& host, const judge::Package& package, judge::Sources sources)
      : host_(without_quick_start(host.settings())),
        package_(package),
        sources_(std::move(sources)) {}

  MutantFamily build(const FamilyOptions& options) && {
    std::optional<Schema> schema;
    if (code_.syntax() == Syntax::CLike && options.may_share_binary) {
      schema.emplace(code_, mutations_, sources_.entry, language_ == "cpp");
    }
    const bool is_script = code_.syntax() == Syntax::Python;
    std::vector<std::size_t> chosen;
    std::size_t apart = 0;
    for (const std::size_t i : in_spread_order(mutations_)) {
      if (chosen.size() == options.most_mutants) break;
      if (schema && schema->can_hold(i)) {
        schema->add(i);
      } else if (!is_script && apart++ >= options.most_built_apart) {
        continue;
      }
      chosen.push_back(i);
    }
    if (schema) build_together(*schema);
    if (is_script) edit_script(chosen);
    std::erase_if(chosen, [&](std::size_t i) { return built_.contains(i); });
    chosen.resize(std::min(chosen.size(), options.most_built_apart));
    build_apart(chosen);

    MutantFamily family{.tracer = std::move(tracer_)};
    for (auto& [index, mutant] : built_) family.mutants.push_back(std::move(mutant));
    return family;
  }

 private:
  judge::Build compile(judge::Sources sources) const {
    judge::Build build = judge::build_submission(host_, package_, std::move(sources));
    cli::throw_if_interrupted();
    if (build.verdict == judge::Verdict::Skipped) throw Error(build.message);
    return build;
  }

  void build_together(Schema& schema) {
    for (int attempt = 0; attempt < most_builds_of_schema && !tracer_; ++attempt) {
      judge::Sources sources = sources_;
      sources.files.at(sources.entry).bytes = schema.write();
      judge::Build build = compile(std::move(sources));
      if (build.verdict == judge::Verdict::Accepted) {
        tracer_ = std::move(build.program);
        break;
      }
      const Schema::Complaints complaints = schema.take_out(build.message);
      for (const std::size_t i : complaints.senseless) built_[i] = {mutations_[i]};
      if (!complaints.is_understood) break;
    }
    if (!tracer_) return;
    std::size_t number = 0;
    for (const auto [i, site] : schema.members()) {
      judge::Program program = *tracer_;
      program.command.add_environment({"JOINK_MUTANT=" + std::to_string(++number)});
      built_[i] = {mutations_[i], std::move(program), site};
    }
  }

  // No mutation breaks Python's syntax, which is all that its build would check.
  void edit_script(const std::vector<std::size_t>& chosen) {
    const judge::Build original = compile(sources_);
    const auto script = std::ranges::find_if(
        original.program.files, [&](const auto& file) { return file.second.bytes == source_; });
    if (script == original.program.files.end()) return;
    for (const std::size_t i : chosen) {
      judge::Program program = original.program;
      program.files.at(script->first).bytes = mutations_[i].apply(source_);
      built_[i] = {mutations_[i], std::move(program)};
    }
  }

  void build_apart(const std::vector<std::size_t>& chosen) {
    for (const std::size_t i : chosen) built_[i] = {mutations_[i]};
    judge::for_each_index(host_.settings().jobs, chosen.size(), [&](std::size_t index) {
      BuiltMutant& mutant = built_.at(chosen[index]);
      judge::Build build = compile(with_mutation(sources_, mutant.mutation));
      if (build.verdict == judge::Verdict::Accepted) mutant.program = std::move(build.program);
    });
  }

  const judge::Host host_;
  const judge::Package& package_;
  const judge::Sources sources_;
  const std::string language_ = language_to_mutate(host_, sources_);
  const std::string source_ = judge::source_text(sources_.files.at(sources_.entry));
  const Code code_{source_, judge::syntax_of(language_).value()};
  const std::vector<Mutation> mutations_ = find_mutations(code_);
  std::map<std::size_t, BuiltMutant> built_;
  std::optional<judge::Program> tracer_;
};

}  // namespace

bool can_mutate(const judge::Host& host, const judge::Sources& sources) {
  return !language_to_mutate(host, judge::load(sources)).empty();
}

MutantFamily build_mutants(const judge::Host& host, const judge::Package& package,
                           const judge::Sources& sources, const FamilyOptions& options) {
  return FamilyBuilder(host, package, judge::load(sources)).build(options);
}

judge::Sources with_mutation(judge::Sources sources, const Mutation& mutation) {
  sources = judge::load(std::move(sources));
  judge::File& file = sources.files.at(sources.entry);
  file.bytes = mutation.apply(judge::source_text(file));
  return sources;
}

std::vector<std::uint64_t> hits_of(const judge::Data& standard_error) {
  const std::string end = standard_error.tail(1024 * 1024);
  const std::size_t mark = end.rfind(hits_mark);
  if (mark == std::string::npos) return {};
  const std::size_t start = mark + hits_mark.size();
  std::vector<std::uint64_t> hits;
  for (const std::string& word : split_words(end.substr(start, end.find('\n', start) - start))) {
    hits.push_back(parse_number<std::uint64_t>(word).value_or(0));
  }
  return hits;
}

}  // namespace joink::search
