#pragma once

#include "kfactor/model/terms.hpp"
#include "kfactor/model/tournament.hpp"

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

namespace kfactor {

/// What PGN tells of where a game began, by which engines' games from one opening are paired.
struct OpeningMark {
    std::uint64_t digest = 0; ///< Equal for one opening's games; 0 if nothing tells.
    bool marked = false;      ///< By a position or book moves. If not, it is only the round's.

    bool operator==(const OpeningMark&) const = default;
};

/// A game between two named players, as a file gives it. It does not own its text.
struct GameRecord {
    std::size_t line = 0;
    std::string_view white;
    std::string_view black;
    bool sides_known = true; ///< If not, `white` is the winner.
    PairResult result;
    Moment when; ///< Its start; on Chess.com its end, since the ratings are those after it.
    std::optional<double> white_rating;
    std::optional<double> black_rating;
    std::string_view event;
    std::string_view site;
    std::string_view round;
    std::string_view time_control;
    std::string_view variant;
    std::string_view white_id;
    std::string_view black_id;
    std::string_view white_change;
    std::string_view black_change;
    std::string_view white_uscf;
    std::string_view black_uscf;
    bool white_is_bot = false;
    bool black_is_bot = false;
    bool white_provisional = false;
    bool black_provisional = false;
    std::string_view white_title;
    std::string_view black_title;
    std::string_view white_team;
    std::string_view black_team;
    std::optional<bool> rated; ///< Whether its site rated it, if the changes do not tell.
    bool lacks_change = false; ///< Lichess gives changes for the file's other games.
    bool two_zones =
        false; ///< Its day is in another zone than its time, as in Chess.com's download.
    bool set_position = false; ///< It did not start from the usual position.
    std::string_view ending;   ///< The last of PGN's moves, without spaces, if the sink wants them.
    Terms terms;
    std::string_view season;
    std::span<const Seat> seats;   ///< If filled, everybody who played, in place of the two names.
    bool fixture = false;          ///< Without a result because it is still to come.
    std::uint32_t times = 1;       ///< In a table of counts, how many such games there were.
    std::string_view id;           ///< What the file calls the game itself: an id or a link.
    std::uint32_t moves = 0;       ///< Without an id, a digest of PGN's moves; 0 if there are none.
    OpeningMark opening;           ///< If the sink wants it.
    std::string_view speed;        ///< The site's own name for it.
    std::string_view tournament;   ///< Chess.com's address of it.
    std::string_view opening_name; ///< Or Chess.com's address of it.
    std::string_view eco;
};

/// Which games of PGN or of a site's JSON are wanted. Case does not matter.
struct TagConditions {
    /// A tag and a value. Each tag must have one of the values that are given for it.
    std::vector<std::pair<std::string, std::string>> wanted;
    std::vector<bool> met; ///< For each, whether any game had the tag; empty before a scan.
};

/// Where a streaming reader puts what it finds.
class GameSink {
public:
    GameSink() = default;
    GameSink(const GameSink&) = delete;
    GameSink& operator=(const GameSink&) = delete;
    GameSink(GameSink&&) = default;
    GameSink& operator=(GameSink&&) = default;
    virtual ~GameSink() = default;

    /// The record's text is valid during the call only.
    virtual void add(const GameRecord& game) = 0;

    /// Whether to look at how PGN's moves end, which checks the tags and takes a little time.
    virtual bool wants_endings() const { return false; }

    Findings findings;
    Notes notes;                     ///< On how the file was read.
    std::string_view format = "PGN"; ///< Or the site's JSON that a scanner found.
    bool wants_openings = false;
    TagConditions where; ///< Set it before a scanner is made.
};

/// A sink that keeps the games, packed. Of an opening's name it keeps the family.
class GameList final : public GameSink {
public:
    static constexpr std::size_t most_games = 500'000;

    /// With an id, a name or part of one, keeps only the games of players whom it could mean.
    explicit GameList(std::string_view player = "");
    /// The same for any of several players.
    explicit GameList(std::span<const std::string> players);

    void add(const GameRecord& game) override;
    bool wants_endings() const override { return true; }

    std::size_t size() const { return games_.size(); }

    /// The record's text is the list's, and is valid until a game is added.
    GameRecord operator[](std::size_t index) const;

    /// The same without what only the file's other games tell, as a stream would give it.
    GameRecord as_written(std::size_t index) const;

    /// Every record, each unpacked when it is reached.
    auto games() const {
        return std::views::iota(std::size_t{0}, size()) |
               std::views::transform([this](std::size_t index) { return (*this)[index]; });
    }

    /// The games of other players, which were not kept.
    std::size_t passed_over() const { return passed_; }

    /// Whether there were more games than the limit.
    bool overflowed() const { return overflowed_; }

private:
    /// What few games have.
    struct Extras {
        Terms terms;
        std::uint32_t times = 1;
        OpeningMark opening;
    };

    struct Packed {
        double white_rating = 0;
        double black_rating = 0;
        Moment when;
        std::uint32_t line = 0;
        std::uint32_t moves = 0;
        std::uint32_t extras = 0;
        std::uint32_t first_text = 0; ///< In `text_numbers_`.
        std::uint32_t texts = 0;      ///< A bit for each that is not empty.
        std::uint16_t flags = 0;
        PairResult result;
        std::optional<bool> rated;
    };

    /// For each half hour by which the days' zone may be ahead of the times', how often the games
    /// would then step forward and back.
    using Steps = std::array<std::array<std::uint32_t, 2>, 48>;

    void find_zone(const Moment& when);
    bool wants(std::string_view name, std::string_view id);
    std::uint32_t number_of(std::string_view text);
    std::string_view text_at(std::uint32_t number) const;

    std::vector<std::vector<std::u32string>> wanted_;
    std::unordered_set<std::string> wanted_ids_;
    std::unordered_set<std::string> passed_ids_;
    std::size_t passed_ = 0;
    bool has_changes_ = false; ///< In any game of Lichess.
    bool overflowed_ = false;
    Steps steps_{};
    std::optional<Moment> last_in_two_zones_;
    int zone_ahead_ = 0; ///< In minutes: the zone that best keeps the file's order.

    std::deque<Packed> games_;
    std::vector<Extras> extras_ = std::vector<Extras>(1);
    std::deque<std::uint32_t> text_numbers_;
    std::vector<char> letters_;
    std::vector<std::uint32_t> text_starts_{0, 0};
    std::vector<std::uint32_t> recent_texts_ = std::vector<std::uint32_t>(4096); ///< By digest.
};

} // namespace kfactor
