#include "judge/jury/missing_tests.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <ranges>
#include <string>
#include <vector>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/judging/result_keys.hpp"
#include "judge/jury/jury.hpp"
#include "judge/package/load.hpp"
#include "judge/package/missing_data.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/cache/digest.hpp"

namespace joink::judge {
namespace {

// More of one package would push its first tests, and all programs, out of the cache.
constexpr std::uintmax_t most_cached_bytes = Cache::default_capacity / 2;

// This covers every way in which the program may be run, and what it needs of the host.
std::string digest_of_maker(const JuryProgram& maker) {
  std::string compiled;
  maker.use([&](const Program& program) {
    compiled = digest_of_program(program);
    return std::nullopt;
  });
  return digest_of(maker.digest(), compiled, stamp_of(maker.host_files()));
}

// Polygon takes test 2 from a file called 2, 02 or 002.
std::vector<std::string> generated_names(const Test& test) {
  const std::string& name = test.generated_file;
  if (name.empty()) return {};
  return {name, "0" + name, "00" + name};
}

class TestMaker {
 public:
  TestMaker(const Host& host, Package& package, const cli::OnProgress& on_progress)
      : host_(host), package_(package), jury_(host, package), on_progress_(on_progress) {}

  // The tests that share a command are made by one run.
  void make_inputs() {
    std::map<std::vector<std::string>, std::vector<Test*>> by_command;
    for (Test& test : package_.tests) {
      if (has(test, ".in") || test.generator_command.empty()) continue;
      by_command[test.generator_command].push_back(&test);
    }
    in_parallel(by_command.size(), "generating tests", [&](std::size_t i) {
      generate(std::next(by_command.begin(), static_cast<std::ptrdiff_t>(i))->second);
    });
  }

  void make_answers() {
    std::vector<Test*> tests;
    for (Test& test : package_.tests) {
      if (has(test, ".in") && !has(test, ".ans")) tests.push_back(&test);
    }
    if (tests.empty()) return;
    const JuryProgram* const model =
        jury_.choose_model(jury_.accepted(), answered_samples(package_), package_.warnings);
    if (model == nullptr) {
      fail(*tests.front(), "the package has no main solution to make the answer");
    }
    const Metadata& metadata = package_.metadata;
    const bool asks_validators = package_.interactor || !metadata.has_one_output();
    const std::string makers =
        digest_of(digest_of_maker(*model), package_.interactor.has_value(),
                  asks_validators ? digest_of_validators(jury_.output_validators(), metadata) : "");
    in_parallel(tests.size(), "making answers", [&](std::size_t i) {
      Test& test = *tests[i];
      const std::string key = key_of(makers, digest_of_test(host_, package_, test, {".in"}));
      if (recall(test, ".ans", key)) return;
      const auto [answer, fault] = jury_.answer(
          *model, {.input = read_test_file(package_, test, ".in"), .arguments = test.arguments});
      if (fault) fail(test, fault->message);
      keep(test, ".ans", answer, key);
    });
  }

 private:
  bool has(const Test& test, const char* extension) const {
    return exists(package_.file(test, extension));
  }

  void in_parallel(std::size_t count, const char* activity,
                   const std::function<void(std::size_t)>& make) const {
    if (count > 0 && !package_.generated_tests) {
      package_.generated_tests = std::make_shared<TemporaryFolder>();
    }
    for_each_index(host_.settings().jobs, count, [&](std::size_t i) {
      cli::throw_if_interrupted();
      if (on_progress_) on_progress_(i, count, activity);
      make(i);
    });
  }

  const JuryProgram& generator_of(const Test& test) const {
    const std::string& name = test.generator_command.front();
    for (const Validator& program : package_.generators) {
      if (names_program(std::filesystem::path(name).stem(), program.name) || name == program.name) {
        return jury_.generator(name, program.where, program.sources);
      }
    }
    fail(test, "the package has no generator named " + quote(name));
  }

  void generate(const std::vector<Test*>& tests) const {
    const std::vector<std::string>& command = tests.front()->generator_command;
    std::vector<std::string> files;
    for (const Test* test : tests) {
      std::ranges::copy(generated_names(*test), std::back_inserter(files));
    }
    const JuryProgram& generator = generator_of(*tests.front());
    const auto key = [&, maker = digest_of_generator(generator)](const Test* test) {
      return key_of(maker, digest_of(command, test->generated_file));
    };
    if (std::ranges::all_of(tests, [&](Test* test) { return recall(*test, ".in", key(test)); })) {
      return;
    }
    const auto [generated, fault] =
        jury_.generate(generator, {command.begin() + 1, command.end()}, files);
    if (fault) fail(*tests.front(), fault->message);
    for (Test* test : tests) {
      const std::vector<std::string> names = generated_names(*test);
      const auto file = std::ranges::find_first_of(names, generated.files | std::views::keys);
      if (!names.empty() && file == names.end()) {
        fail(*test, generated.command + " wrote no file " + quote(names.front()));
      }
      keep(*test, ".in", generated.file_or_printed(names.empty() ? "" : *file), key(test));
    }
  }

  std::string digest_of_generator(const JuryProgram& generator) const {
    generator.build_failure();  // Generators are compiled side by side, outside the lock.
    const std::scoped_lock lock(mutex_);
    std::string& digest = generator_digests_[&generator];
    if (digest.empty()) digest = digest_of_maker(generator);
    return digest;
  }

  std::string key_of(const std::string& makers, const std::string& task) const {
    const Metadata& metadata = package_.metadata;
    return digest_of(makers, task, digest_of_host(), metadata.generator_time,
                     digest_of_conditions(metadata.limits, host_.settings().io)) +
           ".test";
  }

  // Without a sandbox, a program can read files that no key covers.
  bool uses_cache() const { return host_.sandbox().isolated(); }

  bool recall(Test& test, const char* extension, const std::string& key) const try {
    const auto file = uses_cache() ? host_.cache().find_large(key) : std::nullopt;
    if (!file) return false;
    const Data data = Data::of_file(*file);
    cached_bytes_ += data.size();
    place(test, extension, data);
    return true;
  } catch (const Error&) {
    return false;  // Another judge may have dropped it from the cache.
  }

  void keep(Test& test, const char* extension, const Data& data, const std::string& key) const {
    place(test, extension, data);
    cached_bytes_ += data.size();
    if (uses_cache() && cached_bytes_ <= most_cached_bytes) host_.cache().store_large(key, data);
  }

  void place(Test& test, const char* extension, const Data& data) const {
    const std::filesystem::path& folder = package_.generated_tests->path();
    const std::string name = replace_all(test.name, "/", "-") + extension;
    write_one_file(folder, name, data);
    test.paths[extension] = folder / name;
  }

  [[noreturn]] void fail(const Test& test, const std::string& cause) const {
    throw InputError({package_.folder.name()},
                     "cannot make the files of " + test.name + ", since " + cause);
  }

  const Host& host_;
  Package& package_;
  Jury jury_;
  const cli::OnProgress& on_progress_;
  mutable std::atomic<std::uintmax_t> cached_bytes_ = 0;
  mutable std::mutex mutex_;
  mutable std::map<const JuryProgram*, std::string> generator_digests_;
};

}  // namespace

void make_missing_tests(const Host& host, Package& package, const cli::OnProgress& on_progress) {
  if (!package.metadata.policies.makes_missing_tests) return;
  TestMaker maker(host, package, on_progress);
  maker.make_inputs();
  maker.make_answers();
}

Package load_package(const Host& host, const std::filesystem::path& folder_or_zip,
                     const cli::OnProgress& on_progress) {
  Package package = open_package(folder_or_zip);
  make_missing_tests(host, package, on_progress);
  require_test_data(package);
  return package;
}

}  // namespace joink::judge
