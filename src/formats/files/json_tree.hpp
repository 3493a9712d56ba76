#pragma once

#include "kfactor/model/error.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail {

/// A value in a JsonTree, and a range of its items or members, which follow it in memory.
struct JsonNode {
    enum class Kind : std::uint8_t { plain, object, list };

    struct Iterator {
        const JsonNode* node = nullptr;

        const JsonNode& operator*() const { return *node; }
        void operator++() { node += node->extent; }
        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {this + 1}; }
    Iterator end() const { return {this + extent}; }

    std::string_view key() const { return {letters, key_size}; }
    std::string_view text() const { return {letters + key_size, text_size}; }

    /// Whether it is null, or has nothing in it.
    bool is_empty() const { return extent == 1 && text_size == 0; }

    /// The member of that name; an empty value if there is none.
    const JsonNode& operator[](std::string_view name) const;
    bool has(std::string_view name) const { return !(*this)[name].is_empty(); }

    const char* letters = nullptr; ///< The key, then the text.
    std::uint32_t key_size = 0;
    std::uint32_t text_size = 0;
    std::uint32_t extent = 1; ///< Itself and all within it.
    std::uint32_t line = 0;
    Kind kind = Kind::plain;
};

/// JSON values as they are written: members in their order, numbers as text, and each with its
/// line. nlohmann's own tree keeps none of these.
class JsonTree {
public:
    struct Parsed {
        bool is_valid = false;
        std::size_t size = 0; ///< Up to the end of the value, or to the fault.
    };

    JsonTree() { clear(); }
    JsonTree(const JsonTree&) = delete;
    JsonTree& operator=(const JsonTree&) = delete;

    /// A list of the values so far.
    const JsonNode& root() const { return nodes_.front(); }

    /// Adds the value with which the text begins, if it is valid. With `alone`, nothing may follow
    /// it. Fails only past a limit.
    Result<Parsed> parse(std::string_view text, std::size_t line, bool alone);

    /// Adds a value, which stays open for others until `close` unless it is plain.
    void add(JsonNode::Kind kind, std::string_view key, std::string_view text, std::size_t line);
    void close();

    void clear();

private:
    class Builder;

    std::vector<JsonNode> nodes_;
    std::vector<std::size_t> open_;
    std::deque<std::string> letters_; ///< Blocks that never move.
};

/// The error for JSON past any of its limits.
Error json_too_large(std::string place);

} // namespace kfactor::detail
