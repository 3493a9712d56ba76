#include "formats/files/json_lines.hpp"

#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/tables/vocabulary.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::detail {

namespace {

constexpr std::size_t longest_json_line = std::size_t{16} << 20;
constexpr std::size_t most_json_keys = 200;

using JsonValues = std::vector<std::pair<std::string, std::string>>;

/// Collects a line's plain values in their order. What lies deep, or far down a list, is the moves
/// or the like.
class Flattener final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonValues values;

    bool null() override { return add(""); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return add(text); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open({}); }
    bool start_array(std::size_t /*size*/) override { return !path_.empty() && open({.items = 0}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        path_.back().key = name.substr(0, 100);
        return true;
    }

    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    struct Step {
        std::string key;
        std::optional<int> items; ///< So far, in a list.
    };

    void count_item() {
        if (!path_.empty() && path_.back().items) {
            path_.back().key = std::to_string(++*path_.back().items);
        }
    }

    bool open(Step step) {
        count_item();
        path_.push_back(std::move(step));
        return path_.size() < 100;
    }

    bool close() {
        path_.pop_back();
        return true;
    }

    bool add(const std::string& text) {
        count_item();
        if (!path_.empty() && path_.size() <= 4 && values.size() < most_json_keys &&
            std::ranges::none_of(path_, [](const Step& step) { return step.items > 4; })) {
            std::string name;
            for (const Step& step : path_) {
                name += (name.empty() ? "" : ".") + step.key;
            }
            values.emplace_back(std::move(name), text.substr(0, 1000));
        }
        return !path_.empty();
    }

    std::vector<Step> path_;
};

std::optional<JsonValues> values_in(std::string_view line) {
    Flattener flattener;
    return nlohmann::json::sax_parse(line, &flattener) ? std::optional(std::move(flattener.values))
                                                       : std::nullopt;
}

/// A comment, or the fence around a block that was copied from a chat.
bool is_remark(std::string_view line) {
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

std::string_view after_remarks(std::string_view text) {
    for (text = trim(text); is_remark(text);) {
        text = trim(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
    }
    return text;
}

} // namespace

bool looks_like_json(std::string_view text) {
    text = after_remarks(text);
    const std::string_view next =
        trim(text.substr(std::min<std::size_t>(text.size(), 1), 200)).substr(0, 1);
    return (text.starts_with('{') && next == "\"") ||
           (text.starts_with('[') && one_of(next, {"{", "[", "\""}));
}

bool is_json_lines(std::string_view start) {
    start = after_remarks(start);
    return start.starts_with('{') && values_in(start.substr(0, start.find_first_of("\r\n")));
}

/// The header has the keys of the first lines, which wait for it.
class JsonLinesReader::State {
public:
    explicit State(Receive receive) : receive_(std::move(receive)) {}

    Result<void> feed(std::string_view chunk) {
        while (!chunk.empty()) {
            const std::size_t end = std::min(chunk.find_first_of("\r\n"), chunk.size());
            open_line_ += chunk.substr(0, end);
            if (open_line_.size() > longest_json_line) {
                return fail_at(line_, "The line is past the limit of 16 MiB.",
                               "Give one game a line.");
            }
            if (end < chunk.size()) {
                KFACTOR_CHECK(end_line());
                line_ += chunk[end] == '\n' ? 1 : 0;
            }
            chunk.remove_prefix(std::min(end + 1, chunk.size()));
        }
        return {};
    }

    Result<void> finish() {
        KFACTOR_CHECK(end_line());
        return has_header_ ? Result<void>() : release();
    }

private:
    struct Line {
        std::size_t number = 0;
        std::optional<JsonValues> values;
    };

    Result<void> end_line() {
        if (trim(open_line_).empty() || is_remark(trim(open_line_))) {
            open_line_.clear();
            return {};
        }
        Line line{line_, values_in(std::exchange(open_line_, {}))};
        if (has_header_) {
            return deliver(line);
        }
        for (const auto& value : line.values.value_or(JsonValues())) {
            if (keys_.size() < most_json_keys &&
                std::ranges::find(keys_, value.first) == keys_.end()) {
                keys_.push_back(value.first);
            }
        }
        waiting_.push_back(std::move(line));
        return waiting_.size() < 2000 ? Result<void>() : release();
    }

    Result<void> release() {
        has_header_ = true;
        KFACTOR_CHECK(receive_(1, std::vector<std::string_view>(keys_.begin(), keys_.end())));
        for (const Line& line : std::exchange(waiting_, {})) {
            KFACTOR_CHECK(deliver(line));
        }
        return {};
    }

    Result<void> deliver(const Line& line) const {
        if (!line.values) {
            return receive_(line.number, std::array{broken_json_line});
        }
        std::vector<std::string_view> cells(keys_.size());
        for (const auto& [key, text] : *line.values) {
            if (const auto column = std::ranges::find(keys_, key); column != keys_.end()) {
                cells[column - keys_.begin()] = text;
            } else if (heading_of(key).topic != Topic::unknown && !text.empty()) {
                return fail_at(line.number,
                               "The key " + quote(key) +
                                   " first appears here, too late to become a column.",
                               "Give it in the first line too, with null.");
            }
        }
        return receive_(line.number, cells);
    }

    Receive receive_;
    std::string open_line_;
    std::size_t line_ = 1;
    std::vector<std::string> keys_;
    std::vector<Line> waiting_;
    bool has_header_ = false;
};

JsonLinesReader::JsonLinesReader(Receive receive)
    : state_(std::make_unique<State>(std::move(receive))) {}

JsonLinesReader::~JsonLinesReader() = default;

Result<void> JsonLinesReader::feed(std::string_view chunk) {
    return state_->feed(chunk);
}

Result<void> JsonLinesReader::finish() {
    return state_->finish();
}

} // namespace kfactor::detail
