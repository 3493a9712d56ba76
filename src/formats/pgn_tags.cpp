#include "formats/pgn_tags.hpp"

#include "model/text.hpp"

namespace kfactor::pgn {
namespace {

/// A name of up to 15 letters in lower case, padded with zeros.
using NameKey = std::array<std::uint64_t, 2>;

constexpr std::size_t slot_of(const NameKey& key) {
    return (key[0] * 0x9E3779B97F4A7C15 + key[1]) >> 56;
}

struct NameTable {
    std::array<NameKey, other_tag + 1> keys{};
    std::array<Tag, 256> slots{};
    std::array<NameKey, 16> length_masks{};
};

constexpr NameTable name_table = [] {
    NameTable table;
    table.slots.fill(other_tag);
    for (std::size_t tag = 0; tag < tag_names.size(); ++tag) {
        std::array<char, 16> letters{};
        std::ranges::transform(tag_names[tag], letters.begin(), [](char c) { return lower(c); });
        table.keys[tag] = std::bit_cast<NameKey>(letters);
        table.slots[slot_of(table.keys[tag])] = static_cast<Tag>(tag);
    }
    for (std::size_t length = 0; length < 16; ++length) {
        std::array<signed char, 16> bytes{};
        std::fill_n(bytes.begin(), length, -1);
        table.length_masks[length] = std::bit_cast<NameKey>(bytes);
    }
    return table;
}();
static_assert(std::ranges::count(name_table.slots, other_tag) == 256 - other_tag,
              "two tag names share a slot: change the multiplier");

constexpr std::string_view blanks = " \t\r\n";

} // namespace

Tag tag_named(std::string_view name) {
    if (name.size() > 15) {
        return other_tag;
    }
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the mask applies the size
    const auto loaded = std::bit_cast<NameKey>(load_bytes(name.data()) | 0x20);
    const NameKey& mask = name_table.length_masks[name.size()];
    const NameKey key{loaded[0] & mask[0], loaded[1] & mask[1]};
    const Tag tag = name_table.slots[slot_of(key)];
    return name_table.keys[tag][0] == key[0] && name_table.keys[tag][1] == key[1] ? tag : other_tag;
}

TagPair read_plain_tag(const char* bracket) {
    std::uint64_t stops = 0;
#pragma GCC unroll 4
    for (int offset = 0; offset < 64; offset += 16) {
        const Bytes bytes = load_bytes(bracket + offset);
        stops |= mask_of((bytes == '"') | (bytes == '\\') | (bytes == ']') | (bytes < ' '))
                 << offset;
    }
    const std::size_t open = std::countr_zero(stops);
    const std::size_t close = std::countr_zero(stops & (stops - 1));
    if (close == 64 || !is_letter(bracket[1]) || bracket[open] != '"' || bracket[open - 1] != ' ' ||
        bracket[open - 2] == ' ' || bracket[close] != '"' || bracket[close + 1] != ']') {
        return {};
    }
    return {tag_named({bracket + 1, open - 2}), {bracket + open + 1, close - open - 1}, close + 2};
}

TagPair read_loose_tag(std::string_view text) {
    const std::size_t name_start = text.find_first_not_of(blanks, 1);
    if (name_start == std::string_view::npos || !is_letter(text[name_start])) {
        return {};
    }
    std::size_t name_end = name_start;
    while (name_end < text.size() && (is_letter(text[name_end]) || is_digit(text[name_end]) ||
                                      text[name_end] == '_' || text[name_end] == '-')) {
        ++name_end;
    }
    TagPair pair{tag_named(text.substr(name_start, name_end - name_start))};
    const std::size_t open = text.find_first_not_of(blanks, name_end);
    if (open == std::string_view::npos || text[open] != '"') {
        return pair;
    }
    // The value ends at a quote before a bracket. An escaped one will do if there is no other.
    bool escaped = false;
    for (std::size_t at = open + 1; at < text.size() && text[at] != '\n' && text[at] != '\r';
         ++at) {
        const std::size_t next =
            text[at] == '"' ? text.find_first_not_of(blanks, at + 1) : std::string_view::npos;
        if (next != std::string_view::npos && text[next] == ']') {
            pair.value = text.substr(open + 1, at - open - 1);
            pair.length = next + 1;
            if (!escaped) {
                break;
            }
        }
        escaped = !escaped && text[at] == '\\';
    }
    return pair;
}

std::string unescaped(std::string_view value) {
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escape = value[at] == '\\' && at + 1 < value.size() &&
                            (value[at + 1] == '"' || value[at + 1] == '\\');
        at += escape ? 1 : 0;
        text += value[at];
    }
    return text;
}

} // namespace kfactor::pgn
