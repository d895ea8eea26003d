#include "judge/grading/runs/checker.hpp"

#include "judge/package/model/test_data.hpp"

namespace joink::judge {

Ruling Checker::check(const TestCase& test, const Data& output, const FileSet& feedback) {
  return read_ruling(validator_.protocol, worker_.run(job_for(test, output, feedback)), worker_);
}

// A testlib interactor takes the same arguments as a checker, and writes the output itself.
Interactor Checker::as_interactor(const TestCase& test, const FileSet& feedback) {
  Job job = job_for(test, Data(), feedback);
  if (validator_.protocol == Protocol::Cms) job.arguments.clear();
  return {{worker_, std::move(job)}, validator_.protocol};
}

Data Checker::left_output() const { return worker_.left_file("test.out").value_or(Data()); }

Job Checker::job_for(const TestCase& test, const Data& output, const FileSet& feedback) {
  const std::string folder = worker_.scratch_folder() + "/";
  Job job{.arguments = {folder + "test.in", folder + "test.ans"},
          .data_files = {{"test.in", test.input}, {"test.ans", test.answer}},
          .limits = metadata_.validator_limits,
          .may_run_warm = test.may_run_warm};
  std::vector<std::string>& words = job.arguments;
  if (validator_.protocol == Protocol::Icpc) {
    words.push_back(folder + feedback_folder);
    job.folders = {feedback_folder};
    for (const auto& [name, file] : feedback) job.files[feedback_folder + name] = file;
    job.input = output;
    job.verdict_statuses = {validator_accepts, validator_rejects};
  } else {
    words.insert(validator_.protocol == Protocol::Cms ? words.end() : words.end() - 1,
                 folder + "test.out");
    job.data_files["test.out"] = output;
  }
  for (std::string& word :
       output_validator_arguments(metadata_, *test.arguments, validator_.name)) {
    words.push_back(std::move(word));
  }
  return job;
}

}  // namespace joink::judge
