#include "judge/package/plain/saved_problem.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "judge/program/run/file_io.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_saved_problem_bytes = std::size_t{64} << 20U;

// A parser of a judge's pages gives 0 or null for a limit that it has not found.
std::optional<double> saved_limit(const nlohmann::json& json, const char* key, double most) {
  const auto value = json.find(key);
  if (value == json.end() || value->is_null() || *value == 0) return std::nullopt;
  if (value->is_number() && *value > 0 && *value <= most) return value->get<double>();
  throw Error(std::string(key) + " cannot be " + quote(value->is_primitive() ? value->dump() : ""));
}

std::string saved_stream(const nlohmann::json& json, const char* key) {
  if (!json.contains(key) || json.at(key).value("type", "") != "file") return "";
  std::string name = json.at(key).at("fileName");
  if (!is_scratch_path(name)) throw Error(quote(name) + " is no name for a file");
  return name;
}

SavedProblem saved_problem_in(const nlohmann::json& json) {
  SavedProblem problem{.name = json.value("name", ""),
                       .interactive = json.value("interactive", false),
                       .has_checker = !json.value("customCheckerPath", "").empty(),
                       .input_file = saved_stream(json, "input"),
                       .output_file = saved_stream(json, "output")};
  if (const auto ms = saved_limit(json, "timeLimit", 1000 * max_limit_seconds)) {
    problem.time_limit = Seconds(*ms / 1000);
  }
  if (const auto mib = saved_limit(json, "memoryLimit", max_memory_mib)) {
    problem.memory_mib = static_cast<std::int64_t>(std::ceil(*mib));
  }
  for (const nlohmann::json& test : json.at("tests")) {
    problem.tests.push_back({test.at("input"), test.value("output", "")});
  }
  return problem;
}

}  // namespace

bool may_be_saved_problem(const std::filesystem::path& file) {
  return (file.extension() == ".json" || file.extension() == ".prob") && is_regular_file(file) &&
         file_size(file) <= max_saved_problem_bytes;
}

std::optional<SavedProblem> read_saved_problem(const std::filesystem::path& file,
                                               const Location& where) {
  if (!may_be_saved_problem(file)) return std::nullopt;
  const std::string text = read_text(file, 2 * max_saved_problem_bytes);
  const auto has = [&](const char* key) { return text.find(key) != std::string::npos; };
  if (file.extension() != ".prob" && !(has(R"("tests")") && has(R"("input")"))) return std::nullopt;
  try {
    const nlohmann::json json = nlohmann::json::parse(text);
    if (!json.contains(nlohmann::json::json_pointer("/tests/0/input"))) return std::nullopt;
    return saved_problem_in(json);
  } catch (const nlohmann::json::exception& fault) {
    const std::string cause = fault.what();
    throw InputError(where, "cannot read its tests: " + escape(cause.substr(cause.find(' ') + 1)));
  } catch (const Error& fault) {
    throw InputError(where, fault.what());
  }
}

}  // namespace joink::judge
