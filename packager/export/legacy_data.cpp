#include "packager/export/legacy_data.hpp"

#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "packager/export/icpc_files.hpp"
#include "packager/export/legacy_layout.hpp"

namespace joink::packager {
namespace {

// These are the keys of a testdata.yaml with their values. Each passes down to the folders below.
using LegacyKeys = std::map<std::string, std::string>;

class LegacyWriter {
 public:
  LegacyWriter(const ExportedProblem& exported, const LegacyFlags& flags, Archive& files)
      : exported_(exported), flags_(flags), files_(files) {}

  void write(const LegacyFolder& folder, const std::string& path, const LegacyKeys& inherited) {
    LegacyKeys keys = inherited;
    set_folder_keys(folder.scoring, keys);
    if (!folder.tests.empty()) set_test_keys(folder.tests.front(), folder.scoring, keys);
    write_keys(keys, inherited, path);
    for (const LegacyTest& test : folder.tests) {
      LegacyKeys own = keys;
      set_test_keys(test, folder.scoring, own);
      std::string stem = path + test.name;
      if (own != keys) {
        write_keys(for_one_test(own), keys, stem + "/");
        stem += "/" + test.name;
      }
      add_test_files(exported_, test.test, stem, files_);
      const std::string description(trim(test.test.description));
      if (!description.empty()) files_.add_text(stem + ".desc", description + "\n");
    }
    for (const LegacyFolder& inner : folder.folders) write(inner, path + inner.name + "/", keys);
  }

 private:
  void set_folder_keys(const judge::Scoring& scoring, LegacyKeys& keys) const {
    keys["on_reject"] = scoring.stop_on_reject ? "break" : "continue";
    keys["grading"] = scoring.custom_grader ? "custom" : "default";
    keys["grader_flags"] = fmt::format("{}", fmt::join(scoring.grader_flags, " "));
    if (!package_.metadata.scored) return;
    keys["range"] = fmt::format("{} {}", scoring.range_bottom, scoring.range_top);
    keys["reject_score"] = fmt::format("{}", scoring.reject_score);
  }

  void set_test_keys(const LegacyTest& test, const judge::Scoring& scoring,
                     LegacyKeys& keys) const {
    const Location where = package_.place(test.test, ".in");
    if (package_.metadata.scored) keys["accept_score"] = fmt::format("{}", test.points);
    if (!flags_.input_validator.empty()) {
      Words given = test.test.arguments->for_input_validator(flags_.input_validator);
      // Constraints read their arguments as one text, so a condition may be parted at its blanks.
      if (flags_.input_validator.ends_with(".constraints")) {
        given = split_words(fmt::format("{}", fmt::join(given, " ")));
      }
      keys["input_validator_flags"] = legacy_flags(given, where);
    }
    Words words = flags_.has_output_flags ? output_flags(package_, test.test) : Words();
    if (flags_.has_worth) words.insert(words.begin(), worth_flag(scoring.source, test.points));
    keys["output_validator_flags"] = legacy_flags(words, where);
  }

  // Such a folder must give just the test's own verdict and score.
  static LegacyKeys for_one_test(LegacyKeys keys) {
    keys["grading"] = "default";
    keys["grader_flags"] = "";
    if (keys.contains("range")) keys["range"] = "-inf inf";
    return keys;
  }

  // Judges show the top of a range as the group's points, but only if its own file has the key.
  void write_keys(const LegacyKeys& keys, LegacyKeys inherited, const std::string& path) {
    LegacyKeys changed = keys;
    std::erase_if(changed, [&](const auto& key) {
      return key.second == inherited[key.first] && key.first != "range";
    });
    if (changed.empty()) return;
    files_.add_text(path + "testdata.yaml", yaml_file([&](YAML::Emitter& yaml) {
                      for (const auto& [key, value] : changed) {
                        yaml << key;
                        if (key.ends_with("_flags")) yaml << YAML::DoubleQuoted;
                        yaml << value;
                      }
                    }));
  }

  const ExportedProblem& exported_;
  const judge::Package& package_ = exported_.package;
  const LegacyFlags& flags_;
  Archive& files_;
};

}  // namespace

void add_legacy_data(const ExportedProblem& exported, const LegacyFlags& flags, Archive& files) {
  LegacyKeys defaults = {{"on_reject", "break"}, {"grading", "default"}};
  if (exported.package.metadata.scored) defaults["reject_score"] = "0";
  LegacyWriter(exported, flags, files).write(legacy_layout(exported), "data/", defaults);
  add_shown_samples(exported.package, files);
}

}  // namespace joink::packager
