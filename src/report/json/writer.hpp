#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace kfactor::detail {

/// Writes JSON as it comes. nlohmann-json spells the texts and fractions, but writes a document
/// only from a whole tree, which for a long list takes several times the memory of its text.
class JsonWriter {
public:
    enum class Layout : std::uint8_t { indented, one_line };

    /// Whatever lies inside something on one line is on that line too.
    void begin_object(Layout layout = Layout::indented);
    void end_object();
    void begin_array();
    void end_array();

    JsonWriter& key(std::string_view name);

    void null();
    void flag(bool value);

    /// A whole number has no decimal point.
    void number(double value);

    /// Bytes that are not UTF-8 become U+FFFD.
    void text(std::string_view value);

    /// An array, of which `write(json, item)` writes each item.
    template <class Items, class Write>
    void array(const Items& items, Write write) {
        begin_array();
        for (const auto& item : items) {
            write(*this, item);
        }
        end_array();
    }

    std::string done() && { return std::move(text_); }

private:
    void begin_value();
    void begin(char bracket);
    void end(char bracket);
    void break_line();

    std::string text_;
    std::size_t depth_ = 0;
    std::size_t one_line_from_ = 0; ///< The depth of the outermost object on one line, or 0.
    bool first_ = true;
    bool after_key_ = false;
};

} // namespace kfactor::detail
