#pragma once

#include "support.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>

namespace kfactor::test {

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the built program in a folder of its own, which is removed afterwards.
class Program : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Runs a line of bash in which `kfactor` is the built program.
    Finished shell(const std::string& line) const;

    Finished run(const std::string& arguments) const { return shell("kfactor " + arguments); }
    nlohmann::json json_of(const std::string& arguments) const;

    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;

private:
    std::filesystem::path folder_;
};

} // namespace kfactor::test
