#include "cli/program.hpp"

#include <regex>

namespace kfactor::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> lines_of(const fs::path& path) {
    std::vector<std::string> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// Whether the output is what is shown, where a line "..." stands for any lines.
bool is_as_shown(std::span<const std::string_view> output, std::span<const std::string> shown) {
    if (shown.empty()) {
        return output.empty();
    }
    if (shown.front() == "...") {
        return is_as_shown(output, shown.subspan(1)) ||
               (!output.empty() && is_as_shown(output.subspan(1), shown));
    }
    return !output.empty() && output.front() == shown.front() &&
           is_as_shown(output.subspan(1), shown.subspan(1));
}

TEST_F(Program, TheManualShowsRealOutput) {
    std::vector<fs::path> pages{KFACTOR_SOURCE "/README.md"};
    std::ranges::copy(fs::directory_iterator(KFACTOR_SOURCE "/docs"), std::back_inserter(pages));
    int examples = 0;
    for (const fs::path& page : pages) {
        const std::vector<std::string> lines = lines_of(page);
        for (auto line = lines.begin();
             (line = std::find(line, lines.end(), "```console")) != lines.end(); ++line) {
            const std::string command = replace_all(line[1].substr(2), "scripts/run", "kfactor");
            const Finished done =
                shell("ln -sfn '" KFACTOR_SOURCE "/examples' examples; " + command + " 2>&1");
            std::vector<std::string_view> output = split(done.out, '\n');
            output.pop_back();
            EXPECT_EQ(done.status, 0) << command;
            EXPECT_TRUE(is_as_shown(output, {line + 2, std::find(line, lines.end(), "```")}))
                << page << ": " << command << "\n"
                << done.out;
            ++examples;
        }
    }
    EXPECT_GE(examples, 10);
}

TEST_F(Program, TheReadmesCommandsWork) {
    const std::regex row(R"(\| \[.*\| `(.*)` \|)");
    int commands = 0;
    for (const std::string& line : lines_of(KFACTOR_SOURCE "/README.md")) {
        if (std::smatch match; std::regex_match(line, match, row)) {
            const Finished done =
                shell("ln -sfn '" KFACTOR_SOURCE "/examples' examples; kfactor " + match[1].str());
            EXPECT_EQ(done.status, 0) << line;
            ++commands;
        }
    }
    EXPECT_GE(commands, 10);
}

TEST(Manual, LinksLeadToFiles) {
    std::vector<fs::path> pages{KFACTOR_SOURCE "/README.md"};
    std::ranges::copy(fs::directory_iterator(KFACTOR_SOURCE "/docs"), std::back_inserter(pages));
    std::erase_if(pages, [](const fs::path& page) { return page.extension() != ".md"; });
    int links = 0;
    for (const fs::path& page : pages) {
        for (const std::string& line : lines_of(page)) {
            for (auto at = line.find("]("); at != std::string::npos; at = line.find("](", at + 1)) {
                const std::string file = line.substr(at + 2, line.find_first_of(")#", at) - at - 2);
                EXPECT_TRUE(file.contains(':') || fs::exists(page.parent_path() / file))
                    << page << ": " << file;
                ++links;
            }
        }
    }
    EXPECT_GT(links, 50);
}

TEST(Layers, IncludesPointDown) {
    const std::map<std::string, std::string> allowed{
        {"model", "model"},
        {"systems", "model systems"},
        {"formats", "model formats"},
        {"pool", "model systems formats pool"},
        {"jobs", "model systems formats pool jobs"},
        {"report", "model systems formats jobs report"},
        {"dispatch", "model systems formats jobs report dispatch"},
        {"io", "model formats pool jobs io"}};
    const std::regex include(
        R"(#include ["<](kfactor/)?(model|systems|formats|pool|jobs|report|dispatch|io)/.*)");
    int checked = 0;
    for (const std::string top : {"src", "include/kfactor", "apps"}) {
        for (const auto& file : fs::recursive_directory_iterator(KFACTOR_SOURCE "/" + top)) {
            const std::string layer =
                *file.path().lexically_relative(KFACTOR_SOURCE "/" + top).begin();
            for (const std::string& line :
                 file.is_regular_file() ? lines_of(file) : std::vector<std::string>()) {
                std::smatch match;
                if (line.starts_with("#include") && std::regex_match(line, match, include)) {
                    ++checked;
                    EXPECT_TRUE(top != "include/kfactor" || match[1].matched)
                        << file << " includes a private header: " << line;
                    EXPECT_TRUE(!allowed.contains(layer) ||
                                allowed.at(layer).contains(match[2].str()))
                        << file << " includes upwards: " << line;
                }
            }
        }
    }
    EXPECT_GT(checked, 100);
}

TEST_F(Program, AClosedPipeIsNoSuccess) {
    std::string log = "winner,loser\n";
    for (int player = 0; player < 5000; ++player) {
        log += "A" + std::to_string(player) + ",B" + std::to_string(player) + "\n";
    }
    write("in.csv", log);
    EXPECT_EQ(shell("kfactor ladder in.csv | head -n 1 >/dev/null; exit ${PIPESTATUS[0]}").status %
                  140,
              1); // 141 by the signal, or 1
    EXPECT_EQ(
        shell("trap '' PIPE; kfactor ladder in.csv | head -n 1 >/dev/null; exit ${PIPESTATUS[0]}")
            .status,
        1);
}

} // namespace
} // namespace kfactor::test
