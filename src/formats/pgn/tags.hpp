#pragma once

#include "formats/pgn/byte_masks.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace kfactor::detail::pgn {

/// The tags that are read. A game cannot be rated right if one up to `black_elo` is broken.
enum Tag : std::uint8_t {
    white,
    black,
    result,
    date,
    utc_date,
    white_elo,
    black_elo,
    utc_time,
    event,
    site,
    round,
    white_id,
    black_id,
    white_change,
    black_change,
    time_control,
    variant,
    termination,
    white_title,
    black_title,
    end_time,
    event_date,
    white_uscf,
    black_uscf,
    set_up,
    fen,
    white_team,
    black_team,
    game_link,
    end_date, ///< From here on, a tag that stands twice starts no new game.
    tournament,
    opening,
    eco_url,
    eco,
    other_tag,
};

inline constexpr std::size_t longest_tag = 2048;

inline constexpr std::array<std::string_view, other_tag> tag_names{"White",
                                                                   "Black",
                                                                   "Result",
                                                                   "Date",
                                                                   "UTCDate",
                                                                   "WhiteElo",
                                                                   "BlackElo",
                                                                   "UTCTime",
                                                                   "Event",
                                                                   "Site",
                                                                   "Round",
                                                                   "WhiteFideId",
                                                                   "BlackFideId",
                                                                   "WhiteRatingDiff",
                                                                   "BlackRatingDiff",
                                                                   "TimeControl",
                                                                   "Variant",
                                                                   "Termination",
                                                                   "WhiteTitle",
                                                                   "BlackTitle",
                                                                   "EndTime",
                                                                   "EventDate",
                                                                   "WhiteUSCF",
                                                                   "BlackUSCF",
                                                                   "SetUp",
                                                                   "FEN",
                                                                   "WhiteTeam",
                                                                   "BlackTeam",
                                                                   "Link",
                                                                   "EndDate",
                                                                   "Tournament",
                                                                   "Opening",
                                                                   "ECOUrl",
                                                                   "ECO"};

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

inline constexpr NameTable name_table = [] {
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

/// The tag of that name, in any letter case. Reads 16 bytes, whatever the name's length.
inline Tag tag_named(std::string_view name) {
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

struct TagPair {
    Tag tag = other_tag;
    std::size_t value_start = 0; ///< Counted from the "[".
    std::size_t value_size = 0;
    std::size_t length = 0; ///< From "[" to "]"; 0 if the text is no whole tag pair.
};

/// Reads `[Name "value"]` as programs write it, if it is under 64 bytes of plain ASCII.
template <class Processor>
TagPair read_plain_tag(const char* bracket) {
    std::uint64_t stops = Processor::tag_stops(bracket);
    if ((stops & (stops - 1)) == 0) {
        stops |= Processor::tag_stops(bracket + 32) << 32;
    }
    const std::size_t open = std::countr_zero(stops);
    const std::size_t close = std::countr_zero(stops & (stops - 1));
    if (close == 64 || !is_letter(bracket[1]) || std::memcmp(bracket + open - 1, " \"", 2) != 0 ||
        bracket[open - 2] == ' ' || std::memcmp(bracket + close, "\"]", 2) != 0) {
        return {};
    }
    return {tag_named({bracket + 1, open - 2}), open + 1, close - open - 1, close + 2};
}

/// The start of a tag pair, up to its first quote. Programs write every game's tags in one order,
/// so comparing with the last game's spares looking the name up.
struct TagHead {
    std::array<char, 32> text{};
    std::uint32_t bytes = 1; ///< A bit for each that counts. At first nothing fits.
    std::uint8_t size = 0;
    Tag tag = other_tag;

    void learn(const char* bracket, const TagPair& pair) {
        if (pair.length > 0 && pair.value_start < text.size()) {
            std::memcpy(text.data(), bracket, text.size());
            bytes = (1U << pair.value_start) - 1;
            size = static_cast<std::uint8_t>(pair.value_start);
            tag = pair.tag;
        }
    }
};

/// As `read_plain_tag`, and faster if the pair has the expected head.
template <class Processor>
TagPair read_plain_tag(const char* bracket, TagHead& expected) {
    if ((Processor::differences(bracket, expected.text.data()) & expected.bytes) == 0) {
        const char* const value = bracket + expected.size;
        std::uint64_t stops = Processor::tag_stops(value);
        if (stops == 0) {
            stops = Processor::tag_stops(value + 32) << 32 | std::uint64_t{1} << 63;
        }
        const std::size_t size = std::countr_zero(stops);
        return std::memcmp(value + size, "\"]", 2) == 0
                   ? TagPair{expected.tag, expected.size, size, expected.size + size + 2}
                   : TagPair();
    }
    const TagPair pair = read_plain_tag<Processor>(bracket);
    expected.learn(bracket, pair);
    return pair;
}

/// Reads a tag pair with any spacing, and with escaped or stray quotes in its value. If it is
/// broken, the result still names the tag.
TagPair read_loose_tag(std::string_view text);

/// The name of the tag pair that the text starts with.
std::string_view name_of_tag(std::string_view text);

/// The value with `\"` and `\\` resolved.
std::string unescaped(std::string_view value);

} // namespace kfactor::detail::pgn
