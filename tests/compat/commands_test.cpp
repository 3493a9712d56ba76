// The commands, options, JSON keys and CSV headings of release 1.0.

#include "cli/program.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace kfactor::test {
namespace {

class Release1 : public Program {
protected:
    void SetUp() override {
        Program::SetUp();
        ASSERT_EQ(shell("cp '" KFACTOR_SOURCE "'/tests/compat/inputs/* .").status, 0);
    }

    /// Without comments and empty lines.
    static std::vector<std::string> lines_of(const std::string& name) {
        std::ifstream file(KFACTOR_SOURCE "/tests/compat/" + name);
        std::vector<std::string> lines;
        for (std::string line; std::getline(file, line);) {
            if (!line.empty() && !line.starts_with('#')) {
                lines.push_back(line);
            }
        }
        EXPECT_FALSE(lines.empty()) << name;
        return lines;
    }
};

using KeysByPath = std::map<std::string, std::set<std::string>>;

/// Enters each key both alone and as key:type.
void gather_keys(const nlohmann::json& json, const std::string& path, KeysByPath& keys) {
    if (json.is_array()) {
        for (const auto& item : json) {
            gather_keys(item, path + "[]", keys);
        }
    } else if (json.is_object()) {
        for (const auto& [key, value] : json.items()) {
            keys[path].insert({key, std::string(key).append(":").append(value.type_name())});
            gather_keys(value, std::string(path).append(".").append(key), keys);
        }
    }
}

TEST_F(Release1, EveryOptionIsStillTaken) {
    for (const std::string& line : lines_of("options.txt")) {
        const Finished finished = shell(line);
        EXPECT_EQ(finished.status, 0) << line << '\n' << finished.err;
        EXPECT_NE(finished.out, "") << line;
    }
}

TEST_F(Release1, EveryJsonKeyIsStillGiven) {
    std::string command;
    KeysByPath keys;
    for (const std::string& line : lines_of("json-keys.txt")) {
        if (line.starts_with("kfactor ")) {
            command = line;
            const Finished finished = shell(command);
            ASSERT_EQ(finished.status, 0) << command << '\n' << finished.err;
            keys.clear();
            gather_keys(nlohmann::json::parse(finished.out), "$", keys);
            continue;
        }
        std::istringstream words(line);
        std::string path;
        words >> path;
        for (std::string key; words >> key;) {
            EXPECT_TRUE(keys[path].contains(key)) << command << " lacks " << key << " in " << path;
        }
    }
}

TEST_F(Release1, EveryCsvHeadingIsStillGiven) {
    const std::vector<std::string> lines = lines_of("csv-headings.txt");
    for (std::size_t index = 0; index < lines.size(); index += 2) {
        const Finished finished = shell(lines[index]);
        const std::string headings = finished.out.substr(0, finished.out.find_first_of("\r\n"));
        EXPECT_THAT(split(headings, ','), testing::IsSupersetOf(split(lines.at(index + 1), ',')))
            << lines[index] << '\n'
            << finished.err;
    }
}

} // namespace
} // namespace kfactor::test
