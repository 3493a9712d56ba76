#include "pool/reader.hpp"

#include "formats/pgn/conditions.hpp"
#include "formats/tables/asking.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "pool/saved_pool.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {

PoolReader::PoolReader(Settings settings)
    : settings_(std::move(settings)), where_{settings_.selection.where},
      by_spelling_(settings_.order) {}

Result<void> PoolReader::open(std::string name, DecodeNames decode) {
    if (date_doubt_) { // among another file's games, the dates matter more than they did alone
        return std::unexpected(date_doubt_->error);
    }
    files_.push_back(std::move(name));
    decode_ = std::move(decode);
    is_open_ = true;
    return {};
}

Result<void> PoolReader::take(PoolFeed& feed, std::size_t lines_before) {
    KFACTOR_CHECK(read_waiting());
    if (settings_.witness != nullptr && !log_) {
        settings_.witness->see_pgn(files_ended_, feed.format);
    }
    KFACTOR_CHECK(gather(feed, lines_before));
    return pass_on();
}

Result<void> PoolReader::pass_on() {
    heartbeat();
    if (settings_.strict && findings_.problem_count() > 0) {
        return std::unexpected(strict_refusal(findings_.problems().front(), ""));
    }
    return on_games && by_spelling_.size() > 0 ? on_games() : Result<void>();
}

Result<void> PoolReader::gather(PoolFeed& feed, std::size_t lines_before) {
    GameCollector& collector = feed.collector;
    Findings& findings = feed.findings;
    if (const auto& refusal = collector.refusal()) {
        Error error = refusal->error;
        error.place = fmt::format("{}, line {}", file_at_hand(), refusal->line + lines_before);
        return std::unexpected(std::move(error));
    }
    pgn::join(where_, feed.where);
    file_games_ += collector.size();
    file_findings_.append(findings, "", lines_before);
    by_spelling_.take(collector);
    findings_.append(std::exchange(findings, {}), file_at_hand(), lines_before);
    if (by_spelling_.size() > GameTable::most_games) {
        return fail("There are more than 4,000 million games to sort.",
                    "Give " KFACTOR_OPTION("order") " file.");
    }
    return {};
}

Result<void> PoolReader::add_row(std::size_t line, std::span<const std::string_view> cells) {
    cells_.resize(cells.size());
    std::ranges::transform(cells, cells_.begin(), trim);
    if (is_with_witness_) {
        return settings_.witness->add_row(line, cells_);
    }
    if (log_) {
        PoolFeed& sink = log_->sink;
        if (auto added = log_->reader.add(line, cells_, sink); !added) {
            return std::unexpected(in_file(std::move(added.error()), file_at_hand()));
        }
        return sink.collector.size() >= 1024 || sink.collector.refusal() ? take(sink)
                                                                         : Result<void>();
    }
    if (files_ended_ + waiting_.size() < files_.size()) {
        waiting_.emplace_back(settings_.reading);
    }
    if (auto added = waiting_.back().add(line, cells_); !added) {
        return std::unexpected(in_file(std::move(added.error()), files_.back()));
    }
    return waiting_.back().is_full() ? read_waiting() : Result<void>();
}

/// Reads the tables that wait. The last goes on as a log if its file is still open.
Result<void> PoolReader::read_waiting() {
    std::deque<Table> tables = std::exchange(waiting_, {});
    rows_waiting_ = 0;
    std::map<std::vector<std::string>, std::vector<const Table*>> by_header;
    for (const Table& table : tables) {
        by_header[table.header.cells].push_back(&table);
    }
    // The names of an open PGN file are no business of the tables before it.
    DecodeNames decode = tables.empty() ? DecodeNames() : std::exchange(decode_, {});
    for (Table& table : tables) {
        const bool stays_open = is_open_ && files_ended_ + 1 == files_.size();
        if (settings_.witness != nullptr &&
            settings_.witness->takes(files_ended_, table, by_header[table.header.cells])) {
            is_with_witness_ = true;
        } else if (table.rows.empty() && table.filtered_out > 0) {
            findings_.leave_out(filtered_out, table.filtered_out);
        } else if (auto started = start_log(table, by_header[table.header.cells]); !started) {
            return std::unexpected(in_file(std::move(started.error()), file_at_hand()));
        }
        KFACTOR_CHECK(stays_open ? Result<void>() : end_file());
    }
    if (decode) {
        decode_ = std::move(decode);
    }
    return {};
}

Result<void> PoolReader::start_log(Table table, std::span<const Table* const> kin) {
    if (table.rows.empty() && table.header.cells.empty()) {
        return std::unexpected(unknown_kind("", {}));
    }
    // Without a header, nothing says that two files are alike.
    auto known = readings_.find(table.header.cells);
    if (known == readings_.end() || table.header.cells.empty()) {
        const std::array alone{&std::as_const(table)};
        KFACTOR_TRY(
            Reading reading,
            reading_of(table.header.cells.empty() ? std::span<const Table* const>(alone) : kin));
        known = readings_.insert_or_assign(table.header.cells, std::move(reading)).first;
    }
    PoolFeed sink(selection());
    KFACTOR_TRY(GameReader reader, GameReader::start(std::move(table), known->second, sink));
    log_.emplace(std::move(reader), std::move(sink));
    return {};
}

Result<void> PoolReader::add(const Document& document) {
    const Format* format = format_of(document, settings_.reading);
    if (format == nullptr || !format->by_rows) {
        KFACTOR_CHECK(read_waiting());
    }
    note_encoding(document.encoding);
    if (settings_.witness != nullptr) {
        KFACTOR_TRY(const bool is_taken, settings_.witness->takes(files_.size() - 1, document));
        if (is_taken) {
            remark(document.notes);
            return {};
        }
    }
    if (format == nullptr || format->read_games == nullptr) {
        if (selection().margins) {
            return misuse("margin", "A tournament's table has no scores of single games.",
                          "Leave out " KFACTOR_OPTION("margin") ".");
        }
        KFACTOR_TRY(Tournament tournament, read_tournament(document, settings_.reading));
        by_spelling_.take(tournament, selection(), tournament.origin.findings);
        findings_.append(tournament.origin.findings, files_.back(), 0);
        remark(tournament.origin.notes);
        return {};
    }
    remark(document.notes);
    if (!format->by_rows) {
        KFACTOR_TRY(const SharedGames games, read_games(document, settings_.reading));
        PoolFeed feed(selection());
        feed.findings = games->findings;
        remark(games->notes);
        for (std::size_t index = 0; index < games->size(); ++index) {
            feed.add(games->as_written(index)); // so that a streamed file rates the same
        }
        return gather(feed);
    }
    for (const Row& row : document.rows) {
        KFACTOR_CHECK(add_row(row.line, cells_of(row)));
    }
    return {};
}

Result<void> PoolReader::close() {
    is_open_ = false;
    if (files_ended_ + waiting_.size() < files_.size()) {
        KFACTOR_CHECK(read_waiting());
        return end_file();
    }
    if (auto closed = waiting_.back().close(); !closed) {
        return std::unexpected(in_file(std::move(closed.error()), files_.back()));
    }
    rows_waiting_ += waiting_.back().rows.size();
    return rows_waiting_ > most_rows_held ? read_waiting() : Result<void>();
}

Result<void> PoolReader::end_file() {
    if (log_) {
        KFACTOR_CHECK(close_log());
    }
    for (const auto& reason : file_findings_.skipped()) {
        file_games_ += reason.second;
    }
    file_games_ -= file_findings_.damaged_count();
    if (auto sound = check_damage(file_findings_, file_games_); !sound) {
        return std::unexpected(in_file(std::move(sound.error()), file_at_hand()));
    }
    by_spelling_.close_file(std::exchange(decode_, {}));
    file_findings_ = {};
    file_games_ = 0;
    is_with_witness_ = false;
    ++files_ended_;
    return pass_on();
}

Result<void> PoolReader::close_log() {
    PoolFeed& sink = log_->sink;
    KFACTOR_CHECK(gather(sink));
    auto finished = log_->reader.finish(sink);
    if (settings_.witness != nullptr) {
        settings_.witness->see_end(log_->reader);
    }
    if (!finished && finished.error().kind == Error::Kind::ambiguous_dates) {
        KFACTOR_CHECK(keep_other_readings(in_file(std::move(finished.error()), file_at_hand())));
        finished = log_->reader.finish(sink);
    }
    if (!finished) {
        return std::unexpected(in_file(
            with_proposal(std::move(finished.error()), log_->reader.table()), file_at_hand()));
    }
    KFACTOR_CHECK(gather(sink));
    remark(sink.notes);
    log_.reset();
    return {};
}

/// Whether the order of the dates matters is for whoever reads the table to say.
Result<void> PoolReader::keep_other_readings(Error doubt) {
    if (files_.size() > 1 || pool_) {
        return std::unexpected(std::move(doubt));
    }
    const std::vector<DateOrder> orders = log_->reader.open_date_orders();
    date_doubt_.emplace(std::move(doubt), orders.front());
    for (const DateOrder order : std::span(orders).subspan(1)) {
        GameReader reader = log_->reader;
        PoolFeed sink(selection());
        reader.set_date_order(order);
        KFACTOR_CHECK(reader.finish(sink));
        GamesBySpelling& other = date_doubt_->others.emplace_back(by_spelling_);
        other.take(sink.collector);
        other.close_file({});
    }
    log_->reader.set_date_order(orders.front());
    return {};
}

PlayerFilter PoolReader::wanted_players() const {
    std::vector<Entrant> wanted = by_spelling_.entrants();
    for (const auto& alias : settings_.aliases) {
        wanted.push_back({alias.second});
    }
    return PlayerFilter(wanted);
}

Result<const PlayerPool*> PoolReader::hand_over(More more) {
    KFACTOR_CHECK(more == More::none ? read_waiting() : Result<void>());
    if (more == More::none) {
        KFACTOR_CHECK(pgn::check_met(where_));
        for (const auto& [first, last] : std::exchange(copies_, {})) {
            for (std::size_t file = first; file < last; ++file) {
                findings_.leave_out(duplicate, by_spelling_.duplicates().games_in_file(file));
            }
        }
    }
    if (!pool_) {
        if (settings_.players) {
            PlayerFilter filter = more == More::none ? wanted_players() : PlayerFilter();
            filter.scale = selection().scale;
            KFACTOR_TRY(roster_, settings_.players(filter));
        }
        if (has_saved_list()) {
            KFACTOR_CHECK(fit_saved_list(*roster_, *selection().system, settings_.aliases));
        }
        pool_.emplace(empty_pool());
    }
    by_spelling_.hand_over(*pool_, decode_, files_, findings_);
    return &*pool_;
}

PlayerPool PoolReader::empty_pool() const {
    PlayerPool pool{Directory(roster(), settings_.aliases)};
    if (has_saved_list()) {
        pool.directory.enter_saved();
    }
    return pool;
}

PlayerPool PoolReader::pool_of(GamesBySpelling reading) const {
    PlayerPool pool = empty_pool();
    Findings counted_already;
    reading.hand_over(pool, {}, files_, counted_already);
    return pool;
}

Notes PoolReader::notes() const {
    Notes all = notes_;
    add_notes(by_spelling_.unusual(), all);
    by_spelling_.duplicates().add_notes(all);
    return all;
}

} // namespace kfactor::detail
