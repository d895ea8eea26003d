#include "validator/validate.hpp"

#include <utility>

#include "common/board/case_file.hpp"
#include "common/board/case_reader.hpp"
#include "common/board/legality.hpp"

namespace joink {
namespace {

class Validator {
 public:
  explicit Validator(ValidationRules rules) : rules_(std::move(rules)) {}

  Validation run(Source input, const std::function<void(std::string_view)>& write_clean) {
    try {
      CaseReader reader(std::move(input), rules_.limits, [this](const Fault& fault) {
        damaged_ = damaged_ || fault.kind == FaultKind::Damage;
        result_.over_limits = result_.over_limits || fault.kind == FaultKind::Limit;
        add(to_string(fault.where) + ": " + fault.cause, fault.kind == FaultKind::Form);
      });
      result_.cases = reader.total();
      if (write_clean) write_clean(format_count(reader.total()));
      for (Case test; !is_full() && reader.next(test); damaged_ = false) {
        if (rules_.checkpoint) rules_.checkpoint();
        if (!damaged_) check_legality(reader, test);
        if (write_clean) write_clean(format_header(test));
        if (write_clean) write_clean(test.board.text());
      }
    } catch (const InputError& error) {
      add(error.what(), false);
    }
    return std::move(result_);
  }

 private:
  bool is_full() const { return result_.faults.size() == Validation::most_faults; }

  void add(const std::string& fault, bool of_form) {
    result_.only_form = result_.only_form && of_form;
    if (!is_full()) result_.faults.push_back(fault);
  }

  void check_legality(const CaseReader& reader, const Case& test) {
    for (const Violation& violation :
         find_violations(test, rules_.search_budget, rules_.checkpoint)) {
      const Location where =
          violation.where ? reader.locate(*violation.where) : reader.locate_header();
      add(to_string(where) + ": " + reader.in_case(violation.cause), false);
    }
  }

  ValidationRules rules_;
  Validation result_;
  bool damaged_ = false;  // The current board is not what the file meant.
};

}  // namespace

std::string Validation::report() const {
  std::string text;
  for (const std::string& fault : faults) text += fault + "\n";
  if (faults.size() == most_faults) {
    text += "stopped after " + count_of(most_faults, "fault") + "\n";
  }
  return text;
}

Validation validate(Source input, const ValidationRules& rules,
                    const std::function<void(std::string_view)>& write_clean) {
  return Validator(rules).run(std::move(input), write_clean);
}

int exit_status(ValidatorProtocol protocol, bool valid) {
  if (protocol == ValidatorProtocol::Icpc) return valid ? 42 : 43;
  if (protocol == ValidatorProtocol::Testlib) return valid ? 0 : 3;
  return valid ? 0 : 1;
}

}  // namespace joink
