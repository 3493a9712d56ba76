#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace kfactor::cli {

/// A file that appears whole or not at all. It is written beside its place and then renamed, so a
/// failure or an interruption leaves an earlier file as it was. "-" is standard output.
class ExportFile {
public:
    explicit ExportFile(std::string path);
    ExportFile(const ExportFile&) = delete;
    ExportFile& operator=(const ExportFile&) = delete;
    ~ExportFile();

    void write(std::string_view text);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::string path_;
    std::string unfinished_; ///< Empty for a pipe or device, which is written directly.
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

} // namespace kfactor::cli
