#pragma once

#include "formats/logs/game_log.hpp"
#include "pool/gathering.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kfactor::detail {

/// Reads any number of files into a pool, one after the other, and rates nothing.
class PoolReader {
public:
    struct Settings {
        Selection selection;
        ReadOptions reading;
        GameOrder order = GameOrder::time;
        Aliases aliases;
        RosterSource players;
    };

    /// A log whose dates read in several orders. The pool has the first.
    struct DateDoubt {
        Error error; ///< For when the order proves to matter.
        DateOrder taken = DateOrder::ymd;
        std::vector<Gathering> others; ///< The same games under each other order.
    };

    explicit PoolReader(Settings settings);

    const Selection& selection() const { return settings_.selection; }

    /// Without `decode`, the names are UTF-8 already.
    Result<void> open(std::string name, DecodeNames decode);

    /// Empties an intake and its findings, whose line numbers follow `lines_before` lines.
    Result<void> take(Intake& intake, Findings& findings, std::size_t lines_before);

    /// The next row of a game log.
    Result<void> add_row(std::size_t line, std::span<const std::string_view> cells);

    /// All of the open file.
    Result<void> add(const Document& document);

    Result<void> close();

    /// Whether games have come since `hand_over` was last called.
    bool has_games() const { return gathering_.size() > 0; }

    enum class More : std::uint8_t { may_come, none };

    /// The pool, with the games that have come since the last call in place of the earlier ones.
    /// In the order of time it is called once, after the last file.
    Result<const PlayerPool*> hand_over(More more);

    const std::optional<DateDoubt>& date_doubt() const { return date_doubt_; }

    /// The pool of another reading of the dates, once the first has been handed over.
    PlayerPool pool_of(Gathering reading) const;

    const std::vector<std::string>& files() const { return files_; }
    const Findings& findings() const { return findings_; }
    const Roster* roster() const { return roster_ ? &*roster_ : nullptr; }

    /// What the readers and front ends remarked, and which odd games count.
    Notes notes() const;
    void remark(const Notes& notes) { notes_.append(notes); }

private:
    struct Sink final : GameSink {
        explicit Sink(const Selection& selection) : intake(selection) {}
        void add(const GameRecord& game) override { intake.add(game, findings); }
        Intake intake;
    };

    struct OpenLog {
        GameLogReader reader;
        Sink sink;
        Cells cells;
    };

    Result<void> close_log();
    Result<void> keep_other_readings(Error doubt);
    PlayerFilter wanted_players() const;

    Settings settings_;
    std::vector<std::string> files_;
    DecodeNames decode_;
    std::optional<OpenLog> log_;
    Findings file_findings_;
    std::size_t file_games_ = 0;
    std::optional<DateDoubt> date_doubt_;

    Gathering gathering_;
    std::optional<Roster> roster_;
    std::optional<PlayerPool> pool_;
    Findings findings_;
    Notes notes_;
};

} // namespace kfactor::detail
