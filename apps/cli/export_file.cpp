#include "export_file.hpp"

#include "failure.hpp"
#include "posix.hpp"

#include <filesystem>

namespace kfactor::cli {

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
        unfinished_ = path_ + ".part-" + std::to_string(process_id());
        remove_if_stopped(unfinished_.c_str());
    }
    file_.reset(unfinished_.empty() ? std::fopen(path_.c_str(), "w")
                                    : std::fopen(unfinished_.c_str(), "wx"));
    if (!file_) {
        remove_if_stopped(nullptr);
        fail();
    }
    if (!unfinished_.empty()) {
        copy_permissions(path_, file_.get());
    }
}

ExportFile::~ExportFile() {
    if (!unfinished_.empty()) {
        std::remove(unfinished_.c_str()); // it is gone if it was committed
        remove_if_stopped(nullptr);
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
}

void ExportFile::fail() const {
    refuse(path_, std::generic_category().message(errno) + ".", "The export is not written.");
}

} // namespace kfactor::cli
