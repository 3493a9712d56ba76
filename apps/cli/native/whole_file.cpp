#include "output.hpp"
#include "system.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <tuple>
#include <utility>

namespace kfactor::cli {
namespace {

std::atomic<const char*> path_to_remove = nullptr;

void remove_and_stop(int signal) {
    if (const char* path = path_to_remove) {
        unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void remove_if_stopped(const char* path) {
    path_to_remove = path;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) {
        if (std::signal(signal, remove_and_stop) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

class PosixFile final : public WholeFile {
public:
    explicit PosixFile(std::string path) : path_(std::move(path)) {
        namespace fs = std::filesystem;
        std::error_code absent;
        const bool is_stream = path_.starts_with("/dev/std") || path_.starts_with("/dev/fd/");
        const bool replaces = !is_stream && fs::is_regular_file(path_, absent);
        if (replaces) {
            path_ = fs::canonical(path_); // a link stays a link
            if (access(path_.c_str(), W_OK) != 0) {
                fail();
            }
        }
        if (replaces || !fs::exists(path_, absent)) {
            unfinished_ = path_ + ".part-" + std::to_string(getpid());
            remove_if_stopped(unfinished_.c_str());
        }
        file_.reset(unfinished_.empty() ? std::fopen(path_.c_str(), "a")
                                        : std::fopen(unfinished_.c_str(), "wx"));
        if (!file_) {
            path_to_remove = nullptr;
            fail();
        }
        if (struct stat old{}; !unfinished_.empty() && stat(path_.c_str(), &old) == 0) {
            // Only root may give a file away, and the mode matters more.
            std::ignore = fchown(fileno(file_.get()), old.st_uid, old.st_gid);
            fchmod(fileno(file_.get()), old.st_mode & 07777);
        }
    }

    ~PosixFile() override {
        if (!unfinished_.empty()) {
            std::remove(unfinished_.c_str()); // it is gone if it was committed
            path_to_remove = nullptr;
        }
    }

    void write(std::string_view bytes) override {
        if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
            fail();
        }
    }

    void commit() override {
        if (std::fclose(file_.release()) != 0 ||
            (!unfinished_.empty() && std::rename(unfinished_.c_str(), path_.c_str()) != 0)) {
            fail();
        }
    }

private:
    [[noreturn]] void fail() const { refuse_file(path_, std::generic_category().message(errno)); }

    std::string path_;
    std::string unfinished_; ///< Empty for a pipe or device, which is written directly.
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

} // namespace

std::unique_ptr<WholeFile> begin_file(const std::string& path) {
    return std::make_unique<PosixFile>(path);
}

} // namespace kfactor::cli
