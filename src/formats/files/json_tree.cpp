#include "formats/files/json_tree.hpp"

#include "formats/files/limits.hpp"
#include "model/failure.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t deepest_json = 100;
constexpr std::size_t json_block_size = std::size_t{64} << 10;

/// An iterator that shows how far the parser has come, which it does not tell.
struct SharedCursor {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char** at = nullptr;

    reference operator*() const { return **at; }
    SharedCursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *at == *other.at; }
};

} // namespace

const JsonNode& JsonNode::operator[](std::string_view name) const {
    static constexpr JsonNode missing{.letters = ""};
    for (const JsonNode& member : *this) {
        if (member.key() == name) {
            return member;
        }
    }
    return missing;
}

class JsonTree::Builder final : public nlohmann::json_sax<nlohmann::json> {
public:
    Builder(JsonTree& tree, const char* start, std::size_t line)
        : cursor(start), tree_(tree), counted_(start), line_(line) {}

    bool null() override { return add(""); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return add(text); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add("", JsonNode::Kind::object); }
    bool start_array(std::size_t /*size*/) override { return add("", JsonNode::Kind::list); }
    bool end_array() override { return end_object(); }

    bool end_object() override {
        tree_.close();
        return true;
    }

    bool key(string_t& name) override {
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

    const char* cursor;
    bool is_within_limits = true;

private:
    bool add(std::string_view text, JsonNode::Kind kind = JsonNode::Kind::plain) {
        line_ += std::count(std::exchange(counted_, cursor), cursor, '\n');
        tree_.add(kind, key_, text, line_);
        key_.clear();
        is_within_limits =
            tree_.open_.size() <= deepest_json && tree_.nodes_.size() <= most_document_cells;
        return is_within_limits;
    }

    JsonTree& tree_;
    const char* counted_;
    std::size_t line_;
    std::string key_;
};

Result<JsonTree::Parsed> JsonTree::parse(std::string_view text, std::size_t line, bool alone) {
    Builder builder(*this, std::to_address(text.begin()), line);
    const char* end = text.data() + text.size();
    const std::size_t size_before = nodes_.size();
    const bool is_valid =
        nlohmann::json::sax_parse(SharedCursor{&builder.cursor}, SharedCursor{&end}, &builder,
                                  nlohmann::json::input_format_t::json, alone, true);
    if (!is_valid) {
        nodes_.resize(size_before);
        nodes_.front().extent = static_cast<std::uint32_t>(size_before);
        open_.clear();
    }
    if (!builder.is_within_limits) {
        return std::unexpected(json_too_large(""));
    }
    return Parsed{is_valid, static_cast<std::size_t>(builder.cursor - text.data())};
}

void JsonTree::add(JsonNode::Kind kind, std::string_view key, std::string_view text,
                   std::size_t line) {
    const std::size_t size = key.size() + text.size();
    if (letters_.back().size() + size > letters_.back().capacity()) {
        letters_.emplace_back().reserve(std::max(size, json_block_size));
    }
    std::string& block = letters_.back();
    if (kind != JsonNode::Kind::plain) {
        open_.push_back(nodes_.size());
    }
    nodes_.push_back({.letters = block.data() + block.size(),
                      .key_size = static_cast<std::uint32_t>(key.size()),
                      .text_size = static_cast<std::uint32_t>(text.size()),
                      .line = static_cast<std::uint32_t>(line),
                      .kind = kind});
    block.append(key).append(text);
    nodes_.front().extent = static_cast<std::uint32_t>(nodes_.size());
}

void JsonTree::close() {
    nodes_[open_.back()].extent = static_cast<std::uint32_t>(nodes_.size() - open_.back());
    open_.pop_back();
}

void JsonTree::clear() {
    nodes_.assign(1, {.kind = JsonNode::Kind::list});
    open_.clear();
    letters_.resize(1);
    letters_.front().clear();
    letters_.front().reserve(json_block_size);
}

Error json_too_large(std::string place) {
    return error_at(
        std::move(place),
        fmt::format("The JSON is past the limit of {} MiB, {} games, {} values, {} levels, or in "
                    "a game {} keys or {} players.",
                    largest_document >> 20, most_document_rows, most_document_cells, deepest_json,
                    most_json_keys, most_json_players),
        "Split it, or keep only the games' players, results and dates. On the command line, "
        "ladder reads JSON Lines of any length.");
}

} // namespace kfactor::detail
