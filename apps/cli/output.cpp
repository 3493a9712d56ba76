#include "output.hpp"

#include "report/display.hpp"
#include "terminal.hpp"

#include <utility>

namespace kfactor::cli {

void refuse_usage(std::string message, std::string remedy) {
    refuse(
        {.kind = Error::Kind::usage, .message = std::move(message), .remedy = std::move(remedy)});
}

void refuse_file(std::string path, const std::string& reason) {
    refuse(std::move(path), reason + ".", "The file is not written.");
}

int report_failure(const Error& error) {
    write_to(Stream::errors, "kfactor: " + printable(to_string(error)) + '\n');
    return error.kind == Error::Kind::usage ? 2 : 1;
}

void print_result(std::string_view text) {
    if (const std::string reason = write_to(Stream::output, text); !reason.empty()) {
        refuse("standard output", reason + ".", "The output is incomplete.");
    }
}

void print_warnings(const Notes& notes) {
    for (const Note& note : notes) {
        if (note.warning) {
            write_to(Stream::errors, paragraph(note.text, "warning: "));
        }
    }
}

Destination::Destination(const std::string& path)
    : file_(path == "-" ? nullptr : begin_file(path)) {}

void Destination::write(std::string_view bytes) {
    if (waiting_.size() + bytes.size() < std::size_t{64} << 10) {
        waiting_.append(bytes);
    } else {
        pass_on(std::exchange(waiting_, {}));
        pass_on(bytes);
    }
}

void Destination::commit() {
    pass_on(std::exchange(waiting_, {}));
    if (file_) {
        file_->commit();
    }
}

void Destination::pass_on(std::string_view bytes) {
    if (file_) {
        file_->write(bytes);
    } else {
        print_result(bytes);
    }
}

} // namespace kfactor::cli
