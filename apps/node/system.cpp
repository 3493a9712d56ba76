#include "system.hpp"

#include "host.hpp"
#include "output.hpp"

#include <map>
#include <utility>

namespace kfactor::cli {
namespace {

using node::ask;

std::string_view name_of(Stream stream) {
    return stream == Stream::output ? "stdout" : "stderr";
}

class NodeFile final : public WholeFile {
public:
    explicit NodeFile(std::string path) : path_(std::move(path)) { check(ask({"begin", path_})); }

    void write(std::string_view bytes) override { check(ask({"append", bytes})); }
    void commit() override { check(ask({"commit"})); }

private:
    void check(const node::Answer& answer) const {
        if (answer.failed()) {
            refuse_file(path_, answer.text);
        }
    }

    std::string path_;
};

} // namespace

bool is_terminal(Stream stream) {
    return ask({"isTerminal", name_of(stream)}).text == "true";
}

std::string write_to(Stream stream, std::string_view bytes) {
    return ask({"write", name_of(stream), bytes}).text;
}

std::string environment_variable(const char* name) {
    return ask({"variable", name}).text;
}

std::size_t columns_taken(char32_t character) {
    static std::map<char32_t, std::size_t> known;
    const auto [entry, is_new] = known.try_emplace(character);
    if (is_new) {
        entry->second = static_cast<std::size_t>(
            node::number_in(ask({"width", std::to_string(character)}).text));
    }
    return entry->second;
}

Date today() {
    return date_from_day_number(static_cast<int>(node::number_in(ask({"today"}).text)));
}

unsigned processor_count() {
    return 1;
}

std::vector<std::string> files_named(const std::string& argument) {
    const node::Answer answer = ask({"filesNamed", argument});
    const std::vector<std::string_view> names = answer.items();
    return {names.begin(), names.end()};
}

bool is_same_file(const std::string& input, const std::string& other) {
    return ask({"isSameFile", input, other}).text == "true";
}

std::string page_path() {
    return ask({"page"}).text;
}

bool open_in_browser(std::string page) { // NOLINT(performance-unnecessary-value-param)
    return !ask({"browse", page}).failed();
}

std::unique_ptr<WholeFile> begin_file(const std::string& path) {
    return std::make_unique<NodeFile>(path);
}

} // namespace kfactor::cli
