#include "export_file.hpp"

#include "failure.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <tuple>

namespace kfactor::cli {
namespace {

std::atomic<const char*> unfinished_export = nullptr;

void remove_and_stop(int signal) {
    if (const char* path = unfinished_export) {
        unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

ExportFile::ExportFile(std::string path) : path_(std::move(path)) {
    namespace fs = std::filesystem;
    std::error_code absent;
    if (path_ == "-") {
        path_ = "standard output";
        file_ = {stdout, std::fflush};
        return;
    }
    if (fs::is_regular_file(path_, absent)) {
        path_ = fs::canonical(path_); // a link stays a link
    }
    if (fs::is_regular_file(path_, absent) || !fs::exists(path_, absent)) {
        unfinished_ = path_ + ".part-" + std::to_string(getpid());
        unfinished_export = unfinished_.c_str();
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) {
            if (std::signal(signal, remove_and_stop) == SIG_IGN) {
                std::signal(signal, SIG_IGN);
            }
        }
    }
    file_.reset(unfinished_.empty() ? std::fopen(path_.c_str(), "w")
                                    : std::fopen(unfinished_.c_str(), "wx"));
    if (!file_) {
        unfinished_export = nullptr;
        fail();
    }
    if (struct stat old{}; !unfinished_.empty() && stat(path_.c_str(), &old) == 0) {
        // Only root may give a file away, and the mode matters more.
        std::ignore = fchown(fileno(file_.get()), old.st_uid, old.st_gid);
        fchmod(fileno(file_.get()), old.st_mode & 07777);
    }
}

ExportFile::~ExportFile() {
    if (const char* path = unfinished_export.exchange(nullptr)) {
        unlink(path);
    }
}

void ExportFile::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) {
        fail();
    }
}

void ExportFile::commit() {
    if (file_.get_deleter()(file_.release()) != 0 ||
        (!unfinished_.empty() && std::rename(unfinished_.c_str(), path_.c_str()) != 0)) {
        fail();
    }
    unfinished_export = nullptr;
}

void ExportFile::fail() const {
    refuse(path_, std::generic_category().message(errno) + ".", "The export is not written.");
}

} // namespace kfactor::cli
