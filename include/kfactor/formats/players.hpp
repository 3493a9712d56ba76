#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/model/scale.hpp"
#include "kfactor/model/tournament.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>

// Facts about players that come from a second file: a small table, or FIDE's monthly list.
namespace kfactor {

struct ListedPlayer {
    struct OnList {
        std::optional<double> rating;
        std::optional<double> k;
    };

    std::string id;
    std::string name;
    Player player;
    bool states_rating = false; ///< If so, no rating means unrated rather than not known.
    /// Standard, rapid and blitz, where the source has all three; they replace `player`'s.
    std::optional<std::array<OnList, 3>> lists;
    std::vector<std::string> aliases;
    Profile profile;
    bool states_title = false; ///< If so, no title means none rather than not known.
};

struct Roster {
    std::string name; ///< For messages.
    std::vector<ListedPlayer> players;
    Findings findings;
    Notes notes; ///< On how the file was read.
    Date month;  ///< Of FIDE's list, if it says.
};

/// Tells which rows of a long list could be one of some entrants.
class PlayerFilter {
public:
    /// Wants everybody.
    PlayerFilter() = default;
    explicit PlayerFilter(std::span<const Entrant> entrants);

    bool wants(std::string_view id, std::string_view name) const;

    Scale scale; ///< On which to read the ratings.

private:
    bool everybody_ = true;
    std::unordered_set<std::string> ids_;
    std::unordered_set<std::uint64_t> names_;
};

/// Reads the second file when the entrants are known. It is called once at most.
using RosterSource = std::function<Result<Roster>(const PlayerFilter&)>;

/// Reads the first sheet with the column `name`, and perhaps `id`, `rating`, `k` and others.
Result<Roster> read_players_table(std::string name, const std::vector<Rows>& sheets);

/// The same for ratings that are not those of chess.
Result<Roster> read_players_on(const Scale& scale, std::string name,
                               const std::vector<Rows>& sheets);

/// Reads FIDE's list in its fixed-width form from chunks of text, and keeps the wanted rows.
class FideListReader {
public:
    FideListReader(const PlayerFilter& filter, Roster& roster);
    FideListReader(const FideListReader&) = delete;
    FideListReader& operator=(const FideListReader&) = delete;
    ~FideListReader();

    void feed(std::string_view chunk);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Reads FIDE's list in XML from its elements, and keeps the wanted players.
class FideXmlReader {
public:
    FideXmlReader(const PlayerFilter& filter, Roster& roster) : filter_(filter), roster_(roster) {}

    /// The next chunk of the text, less the players who are plainly not wanted, for the XML parser
    /// to read. Parsing all 1.8 million takes several times as long. An empty chunk ends the text.
    std::string thin_out(std::string_view chunk);

    /// Takes an element as it ends, with its text.
    void element(std::string_view name, std::string_view text, std::size_t line);

private:
    const PlayerFilter& filter_;
    Roster& roster_;
    std::string undecided_;
    std::array<std::string, 13> texts_;
    bool all_speeds_ = false;
};

} // namespace kfactor
