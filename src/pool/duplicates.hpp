#pragma once

#include "kfactor/formats/games.hpp"
#include "model/digest.hpp"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// When two games are the same game.
namespace kfactor::detail {

/// The key in a report's `skipped`.
inline constexpr std::string_view duplicate = "duplicate";

inline constexpr std::string_view same_id_note =
    "Games that stand twice under one id or link count once: {} left out.";

/// A digest of what tells a game from a rematch with the same result.
class Mark {
public:
    enum class Kind : std::uint8_t {
        none,
        content, ///< Parts two games if it differs, but proves nothing if it is the same.
        id,      ///< Names a game within its file.
        link,    ///< Names a game anywhere.
    };

    Mark() = default;
    Mark(Kind kind, std::uint64_t digest)
        : bits_(static_cast<std::uint32_t>(digest) << 2 | static_cast<std::uint32_t>(kind)) {}

    static Mark of_id(std::string_view id) { return {Kind::id, digest(0, id)}; }

    Kind kind() const { return static_cast<Kind>(bits_ & 3U); }
    bool names_game() const { return kind() >= Kind::id; }
    std::uint32_t bits() const { return bits_; }

private:
    std::uint32_t bits_ = 0;
};

Mark mark_of(const GameRecord& game);

/// One of the games that the same players have at the same time.
struct Encounter {
    std::uint64_t result = 0; ///< Equal for one result, whichever side is named first.
    std::uint32_t file = 0;
    Mark mark;
    int round = 0;
    Colour colour = Colour::unknown; ///< Of the player with the lower number.
    bool own_ids = false;            ///< Its file numbers its games from 1.
};

/// What is known of the time that the games share.
enum class TimeKnown : std::uint8_t { no_day, day, clock };

enum class Repeat : std::uint8_t { no, by_id, by_likeness };

/// For each game, in the files' order, whether it is an earlier one again.
std::vector<Repeat> find_repeats(std::span<const Encounter> games, TimeKnown time);

/// Whether games of two players with the same colours in one round are one game, and no match.
bool is_one_pairing(std::span<const GameRecord* const> games, bool has_return_game);

} // namespace kfactor::detail
