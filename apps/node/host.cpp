#include "host.hpp"

#include "command_line.hpp"
#include "model/text.hpp"
#include "output.hpp"

#include <charconv>
#include <cstdlib>

#ifdef __wasm__
#define KFACTOR_LINK(...) extern "C" __attribute__((__VA_ARGS__))
#else
#define KFACTOR_LINK(...) extern "C"
#endif

namespace kfactor::node {
namespace {

struct Word {
    const char* start;
    std::size_t size;
};

} // namespace

/// Waits for the answer, and returns its size.
KFACTOR_LINK(import_module("host"), import_name("ask"))
std::size_t send_question(const void* words, std::size_t count);

/// Copies the answer, and returns its kind.
KFACTOR_LINK(import_module("host"), import_name("take")) int take_answer(char* bytes);

KFACTOR_LINK(export_name("run")) void run_program() {
    const Answer words = ask({"arguments"});
    cli::run_command_line(words.items());
    ask({"exit", "0"});
}

Answer ask(std::initializer_list<std::string_view> words) {
    std::vector<Word> places;
    for (const std::string_view word : words) {
        places.push_back({word.data(), word.size()});
    }
    Answer answer;
    answer.text.resize(send_question(places.data(), places.size()));
    answer.kind = static_cast<Answer::Kind>(take_answer(answer.text.data()));
    return answer;
}

std::vector<std::string_view> Answer::items() const {
    std::vector<std::string_view> all = detail::split(text, '\0');
    all.pop_back();
    return all;
}

std::uint64_t number_in(std::string_view text) {
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

} // namespace kfactor::node

void kfactor::io::detail::refuse(Error error) { // NOLINT(performance-unnecessary-value-param)
    if (cli::is_terminal(cli::Stream::errors)) {
        cli::write_to(cli::Stream::errors, "\r\033[K"); // a progress bar may stand there
    }
    node::ask({"exit", std::to_string(cli::report_failure(error))});
    std::abort();
}
