#include "checker/protocol.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"

namespace joink {
namespace {

struct Files {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
};

// A judge may pass the default validator's flags. Tolerances do nothing, as no answer is a number.
// The two sensitivities together are --strict; BAPCtools checks answer files with them.
CheckRules rules_of(const CheckerCall& call) {
  if (call.protocol != CheckerProtocol::Icpc) return call.rules;
  std::vector<std::string> flags;
  for (std::size_t i = 3; i < call.operands.size(); ++i) {
    if (call.operands[i].rfind("float_", 0) == 0) {
      ++i;
    } else {
      flags.push_back(call.operands[i]);
    }
  }
  if (flags.empty()) return call.rules;
  std::sort(flags.begin(), flags.end());
  if (flags != std::vector<std::string>{"case_sensitive", "space_change_sensitive"}) {
    throw Error("unexpected argument " + quote(flags.front()) +
                "; for exact output, pass --strict");
  }
  return {call.rules.rotation, true};
}

Files files_of(const CheckerCall& call) {
  const std::vector<std::string>& words = call.operands;
  switch (call.protocol) {
    case CheckerProtocol::Icpc:
      if (words.size() < 3) throw Error("expected INPUT ANSWER FEEDBACK_DIR");
      return {words[0], "-", words[1]};
    case CheckerProtocol::Cms:
      if (words.size() != 3) throw Error("expected INPUT ANSWER OUTPUT");
      return {words[0], words[2], words[1]};
    case CheckerProtocol::Testlib: break;
  }
  if (words.empty() || words.size() > 4) throw Error("expected INPUT OUTPUT [ANSWER [REPORT]]");
  return {words[0], words.size() > 1 ? words[1] : "-",
          words.size() > 2 ? std::optional(words[2]) : std::nullopt};
}

CheckResult check_files(const Files& files, const CheckRules& rules) {
  const std::vector<std::string> paths = {files.input, files.output, files.answer.value_or("")};
  if (std::count(paths.begin(), paths.end(), "-") > 1) {
    throw Error("only one file can come from standard input");
  }
  // A contestant may have written no file. That reads as an empty one.
  std::error_code trouble;
  const bool missing =
      files.output != "-" && !std::filesystem::exists(files.output, trouble) && !trouble;
  Source input = open_source(files.input);
  Source output = missing ? text_source("") : open_source(files.output);
  if (files.output == "-") output.name = "output";  // "<stdin>" would suggest the test.
  CheckResult result =
      check(std::move(input), std::move(output),
            files.answer ? std::optional(open_source(*files.answer)) : std::nullopt, rules);
  if (missing) result.message = escape(files.output) + ": the output file does not exist\n";
  return result;
}

// The report is declared as windows-1251, in which only ASCII means the same as in UTF-8.
std::string xml_report(const CheckResult& result) {
  constexpr Names<CheckVerdict, 4> outcomes{
      {"accepted", "wrong-answer", "presentation-error", "fail"}};
  std::string text = escape_xml(trim(result.message));
  std::replace_if(text.begin(), text.end(), [](char c) { return !is_ascii(c); }, '?');
  return R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")" +
         outcomes[result.verdict] + "\">" + text + "</result>\n";
}

// A user who lists several outputs by mistake must not have the last overwritten by the report.
void spare_outputs(const std::string& report) {
  constexpr std::string_view label = "Case #";
  std::error_code absent;
  if (!std::filesystem::is_regular_file(report, absent)) return;
  std::string start(label.size(), '\0');
  decode(open_source(report)).source.read(start.data(), start.size());
  if (start != label) return;
  throw Error(escape(report) +
              " holds an output, and the fourth file is where the report is written; check one "
              "output at a time");
}

int report_to_testlib(const CheckerCall& call, const CheckResult& result) {
  constexpr Names<CheckVerdict, 4> prefixes{{"ok", "wrong answer", "wrong output format", "FAIL"}};
  if (call.operands.size() == 4) {
    spare_outputs(call.operands[3]);
    write_file(call.operands[3], call.xml_report ? xml_report(result) : result.message);
  }
  print_message(prefixes[result.verdict] + " " + result.message);
  return static_cast<int>(result.verdict);
}

int report_to_icpc(const CheckerCall& call, const CheckResult& result) {
  const bool jury_fault = result.verdict == CheckVerdict::JuryFault;
  if (jury_fault) print_message("FAIL " + result.message);
  if (call.operands.size() < 3) return exit_jury_fault;
  const std::string folder = call.operands[2] + "/";
  write_file(folder + "judgemessage.txt", result.message);
  if (jury_fault) {
    write_file(folder + "judgeerror.txt", result.message);
    return exit_jury_fault;
  }
  if (result.verdict == CheckVerdict::Accepted) return 42;
  write_file(folder + "teammessage.txt", result.team_message + "\n");
  if (!result.picture.empty()) write_file(folder + "judgeimage.svg", result.picture);
  return 43;
}

// CMS shows the contestant the first line of standard error, and no more.
int report_to_cms(const CheckResult& result) {
  if (result.verdict == CheckVerdict::JuryFault) {
    print_message("FAIL " + result.message);
    return exit_jury_fault;
  }
  const bool accepted = result.verdict == CheckVerdict::Accepted;
  print(accepted ? "1.0\n" : "0.0\n");
  flush_output();
  if (accepted) {
    print_message("translate:success\n");
  } else {
    const bool malformed = result.verdict == CheckVerdict::Malformed;
    print_message((malformed ? result.team_message : "translate:wrong") + "\n" + result.message);
  }
  return 0;
}

}  // namespace

int answer_call(const CheckerCall& call) {
  CheckResult result;
  try {
    result = check_files(files_of(call), rules_of(call));
  } catch (const Error& error) {
    result.verdict = CheckVerdict::JuryFault;
    result.message = std::string(error.what()) + "\n";
  }
  if (call.protocol == CheckerProtocol::Icpc) return report_to_icpc(call, result);
  if (call.protocol == CheckerProtocol::Cms) return report_to_cms(result);
  return report_to_testlib(call, result);
}

}  // namespace joink
