#pragma once

#include "formats/byte_masks.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace kfactor::pgn {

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
    other_tag,
};

inline constexpr std::size_t longest_tag = 2048;

inline constexpr std::array<std::string_view, other_tag> tag_names{
    "White",       "Black",           "Result",          "Date",        "UTCDate", "WhiteElo",
    "BlackElo",    "UTCTime",         "Event",           "Site",        "Round",   "WhiteFideId",
    "BlackFideId", "WhiteRatingDiff", "BlackRatingDiff", "TimeControl", "Variant", "Termination",
    "WhiteTitle",  "BlackTitle",      "EndTime"};

/// The tag of that name, in any letter case. Reads 16 bytes, whatever the name's length.
Tag tag_named(std::string_view name);

struct TagPair {
    Tag tag = other_tag;
    std::string_view value;
    std::size_t length = 0; ///< From "[" to "]"; 0 if the text is no whole tag pair.
};

/// Reads `[Name "value"]` as programs write it, if it is under 64 bytes of plain ASCII.
TagPair read_plain_tag(const char* bracket);

/// Reads a tag pair with any spacing, and with escaped or stray quotes in its value. If it is
/// broken, the result still names the tag.
TagPair read_loose_tag(std::string_view text);

/// The value with `\"` and `\\` resolved.
std::string unescaped(std::string_view value);

} // namespace kfactor::pgn
