#pragma once

#include "formats/tables/game_reader.hpp"
#include "pool/games_by_spelling.hpp"
#include "pool/witness.hpp"

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kfactor::detail {

/// Collects one file's games for a pool. Each thread that scans needs one of its own.
struct PoolFeed final : GameSink {
    explicit PoolFeed(const Selection& selection) : collector(selection) {
        wants_openings = selection.partners;
        where.wanted = selection.where;
    }
    void add(const GameRecord& game) override { collector.add(game, findings); }

    GameCollector collector;
};

/// Reads any number of files into a pool, one after the other, and rates nothing.
class PoolReader {
public:
    struct Settings {
        Selection selection;
        ReadOptions reading;
        GameOrder order = GameOrder::time;
        Aliases aliases;
        RosterSource players;
        bool strict = false;
        FileWitness* witness = nullptr;
        bool carries_on = false; ///< From the players' table, if that is a saved list.
    };

    /// A log whose dates read in several orders. The pool has the first.
    struct DateDoubt {
        Error error; ///< For when the order proves to matter.
        DateOrder taken = DateOrder::ymd;
        std::vector<GamesBySpelling> others; ///< The same games under each other order.
    };

    explicit PoolReader(Settings settings);

    const Selection& selection() const { return settings_.selection; }

    /// Without `decode`, the names are UTF-8 already.
    Result<void> open(std::string name, DecodeNames decode);

    /// Empties a feed, whose line numbers follow `lines_before` lines.
    Result<void> take(PoolFeed& feed, std::size_t lines_before = 0);

    /// The next row of a game log.
    Result<void> add_row(std::size_t line, std::span<const std::string_view> cells);

    /// All of the open file.
    Result<void> add(const Document& document);

    Result<void> close();

    /// In place of a copy of the files from `first` to before `last`, whose games count once.
    void pass_over_copy(std::size_t first, std::size_t last) { copies_.emplace_back(first, last); }

    enum class More : std::uint8_t { may_come, none };

    /// The pool, with the games that have come since the last call in place of the earlier ones.
    /// In the order of time it is called once, after the last file.
    Result<const PlayerPool*> hand_over(More more);

    const std::optional<DateDoubt>& date_doubt() const { return date_doubt_; }

    /// The pool of another reading of the dates, once the first has been handed over.
    PlayerPool pool_of(GamesBySpelling reading) const;

    const std::vector<std::string>& files() const { return files_; }
    /// By the number of the file, where the front end has told it.
    const std::map<std::size_t, std::string>& encodings() const { return encodings_; }
    void note_encoding(std::string name) { encodings_[files_.size() - 1] = std::move(name); }
    const Findings& findings() const { return findings_; }
    const Roster* roster() const { return roster_ ? &*roster_ : nullptr; }

    bool has_saved_list() const { return settings_.carries_on && roster_ && roster_->saved; }

    std::uint32_t season_label(std::string_view name) { return by_spelling_.season_label(name); }
    const std::string& season_name(std::uint32_t label) const {
        return by_spelling_.season_name(label);
    }

    /// What the readers and front ends remarked, and which odd games count.
    Notes notes() const;
    void remark(const Notes& notes) { notes_.append(notes); }

    /// Is called after each batch of games that is read, and may throw to end the work.
    std::function<void()> heartbeat = [] {};
    /// If set, is called whenever games wait for `hand_over`.
    std::function<Result<void>()> on_games;

private:
    struct OpenLog {
        GameReader reader;
        PoolFeed sink;
    };

    Result<void> gather(PoolFeed& feed, std::size_t lines_before = 0);
    Result<void> pass_on();
    Result<void> read_waiting();
    Result<void> start_log(Table table, std::span<const Table* const> kin);
    Result<void> end_file();
    const std::string& file_at_hand() const { return files_[files_ended_]; }
    Result<void> close_log();
    Result<void> keep_other_readings(Error doubt);
    PlayerFilter wanted_players() const;
    PlayerPool empty_pool() const;

    Settings settings_;
    std::vector<std::string> files_;
    std::map<std::size_t, std::string> encodings_;
    DecodeNames decode_;
    std::size_t files_ended_ = 0;
    bool is_open_ = false;
    bool is_with_witness_ = false;

    /// Short tables wait for the files after them, since those with one header share one reading.
    std::deque<Table> waiting_;
    std::size_t rows_waiting_ = 0;
    std::map<std::vector<std::string>, Reading> readings_;
    std::optional<OpenLog> log_;
    Cells cells_;
    Findings file_findings_;
    std::size_t file_games_ = 0;
    std::optional<DateDoubt> date_doubt_;

    TagConditions where_; ///< What the scans of PGN have met.
    std::vector<std::pair<std::size_t, std::size_t>> copies_;
    GamesBySpelling by_spelling_;
    std::optional<Roster> roster_;
    std::optional<PlayerPool> pool_;
    Findings findings_;
    Notes notes_;
};

} // namespace kfactor::detail
