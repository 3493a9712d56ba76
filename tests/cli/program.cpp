#include "cli/program.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

namespace kfactor::test {

void Program::SetUp() {
    std::string pattern = std::filesystem::temp_directory_path() / "kfactor-test-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder_ = pattern;
    std::filesystem::create_directory(folder_ / "bin");
    std::filesystem::create_symlink(KFACTOR_PROGRAM, folder_ / "bin/kfactor");
}

void Program::TearDown() {
    std::filesystem::remove_all(folder_);
}

Finished Program::shell(const std::string& line) const {
    // A sanitizer's own status is 1, which would pass for a refusal.
    write(".script",
          "export PATH=$PWD/bin:$PATH ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99\n" + line);
    // NOLINTNEXTLINE(bugprone-command-processor): the tests are lines of shell
    const int status = std::system(
        ("cd '" + folder_.string() + "' && bash .script >.out 2>.err </dev/null").c_str());
    return {WEXITSTATUS(status), read(".out"), read(".err")};
}

nlohmann::json Program::json_of(const std::string& arguments) const {
    const Finished finished = run(arguments + " --format json");
    if (finished.status != 0) {
        throw std::runtime_error(finished.err);
    }
    return nlohmann::json::parse(finished.out);
}

void Program::write(const std::string& name, std::string_view bytes) const {
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
}

std::string Program::read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
    return bytes.str();
}

} // namespace kfactor::test
