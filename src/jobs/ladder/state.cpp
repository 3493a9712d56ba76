#include "jobs/ladder/state.hpp"

#include "jobs/ladder/results.hpp"
#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor {

using namespace detail;

Ladder::State::State(const Setup& setup, Request request, RosterSource players, Observer observer)
    : setup_(setup), request_(std::move(request)), players_(std::move(players)),
      observer_(std::move(observer)) {
    setup_.context.private_pool = true;
    if (system().uses("k")) {
        k_ = request_.player.k.value_or(20);
    }
}

Result<void> Ladder::State::open(std::string name, Decode decode) {
    if (date_doubt_) {
        return std::unexpected(*date_doubt_);
    }
    files_.push_back(std::move(name));
    decode_ = std::move(decode);
    if (streams() && !table_) {
        KFACTOR_CHECK(open_directory(PlayerFilter()));
        begin_rating();
    }
    return {};
}

// Flattened, since it runs for every game and is made of many small steps.
[[gnu::flatten]] void Ladder::State::keep_all(LadderFeed::Gathered& gathered) {
    for (const FedGame& fed : gathered.games) {
        store_.keep(store_.number(fed, gathered), fed);
    }
}

void Ladder::State::rate_all(LadderFeed::Gathered& gathered) {
    for (const FedGame& fed : gathered.games) {
        KeptGame game = store_.number(fed, gathered);
        while (player_of_.size() < store_.spellings().size()) {
            const std::size_t known = directory_->people().size();
            const double rating =
                player_of_.size() == game.white ? fed.white_rating : fed.black_rating;
            player_of_.push_back(
                directory_->find(decoded(store_.spellings()[player_of_.size()].text, decode_)));
            if (directory_->people().size() > known && rating > 0) {
                directory_->people().back().first_rating = rating;
            }
        }
        if (identify(game)) {
            rate(game);
        }
    }
}

Result<void> Ladder::State::take(LadderFeed& feed, std::size_t lines_before) {
    feed.number_names();
    LadderFeed::Gathered& gathered = *feed.gathered_;
    if (streams()) {
        rate_all(gathered);
    } else {
        keep_all(gathered);
    }
    gathered.games.clear();
    gathered.numbered = 0;
    variant_games_ += std::exchange(gathered.variant_games, 0);
    findings_.append(std::exchange(feed.findings, {}), files_.back(), lines_before);
    if (store_.games().size() > 4'000'000'000) {
        return fail("There are more than 4,000 million games to sort.",
                    "Give " KFACTOR_OPTION("order") " file.");
    }
    return request_.strict ? report_problems(findings_, "", request_, notes_) : Result<void>();
}

Result<void> Ladder::State::add_row(std::size_t line, std::span<const std::string_view> cells,
                                    const Ladder& ladder) {
    if (!log_) {
        log_.emplace(GameLogReader(read_options(request_)), std::make_unique<LadderFeed>(ladder));
    }
    log_->cells.resize(cells.size());
    std::ranges::transform(cells, log_->cells.begin(), trim);
    if (auto added = log_->reader.add(line, log_->cells, *log_->feed); !added) {
        return std::unexpected(in_file(std::move(added.error()), files_.back()));
    }
    return log_->feed->size() >= 1024 ? take(*log_->feed, 0) : Result<void>();
}

Result<void> Ladder::State::close() {
    if (log_) {
        if (auto finished = log_->reader.finish(*log_->feed); !finished) {
            KFACTOR_CHECK(settle_dates(in_file(std::move(finished.error()), files_.back())));
        }
        KFACTOR_CHECK(take(*log_->feed, 0));
        log_.reset();
    }
    store_.close_file(!request_.file_order, streams() ? Decode() : decode_);
    decode_ = {};

    return {};
}

/// Rates the log's rows under each order of dates, and goes on if the ratings are the same.
Result<void> Ladder::State::settle_dates(Error doubt) {
    if (doubt.option != "date-order" || files_.size() > 1) {
        return std::unexpected(std::move(doubt));
    }
    if (players_ && !roster_) {
        KFACTOR_TRY(roster_, players_(PlayerFilter()));
    }
    Request everybody = request_;
    everybody.top.reset();
    everybody.min_games = 0;
    everybody.player_name.clear();
    std::optional<std::vector<Rung>> agreed;
    for (const DateOrder order : log_->reader.open_date_orders()) {
        KFACTOR_TRY(Ladder trial,
                    start(everybody, roster_ ? RosterSource([&](const PlayerFilter& /*filter*/) {
                              return *roster_;
                          })
                                             : RosterSource()));
        LadderFeed feed(trial);
        GameLogReader reader = log_->reader;
        reader.set_date_order(order);
        KFACTOR_CHECK(reader.finish(feed));
        KFACTOR_CHECK(trial.open(files_.back()));
        KFACTOR_CHECK(trial.take(feed));
        KFACTOR_CHECK(trial.close());
        auto report = std::move(trial).finish();
        const auto same = [](const Rung& one, const Rung& other) {
            return one.name == other.name && one.new_rating == other.new_rating;
        };
        if (!report || (agreed && !std::ranges::equal(*agreed, report->players, same))) {
            return std::unexpected(std::move(doubt));
        }
        agreed = std::move(report->players);
    }
    const DateOrder taken = log_->reader.open_date_orders().front();
    notes_.add(harmless_ambiguity(taken));
    date_doubt_ = std::move(doubt);
    log_->reader.set_date_order(taken);
    return log_->reader.finish(*log_->feed);
}

Result<void> Ladder::State::open_directory(const PlayerFilter& filter) {
    if (players_ && !roster_) {
        KFACTOR_TRY(roster_, players_(filter));
    }
    if (roster_) {
        KFACTOR_CHECK(report_problems(roster_->findings, roster_->name, request_, notes_));
    }
    directory_.emplace(request_, roster_ ? &*roster_ : nullptr);
    return {};
}

void Ladder::State::begin_rating() {
    watch_.emplace(request_, *directory_);
    RatingTable::Listener listener;
    if (observer_ || watch_->active()) {
        listener = [this](const KeptGame& game, const LadderGame& rated) {
            watch_->see(game, rated);
            if (observer_) {
                observer_(rated);
            }
        };
    }
    table_.emplace(setup_, request_, *directory_, k_, std::move(listener));
}

/// Turns the game's spellings into players, and says whether it is a game between two of them.
bool Ladder::State::identify(KeptGame& game) {
    game.white = player_of_[game.white];
    game.black = player_of_[game.black];
    const bool bye = game.white == Directory::bye || game.black == Directory::bye;
    if (bye || game.white == game.black) {
        findings_.leave_out(bye ? "bye" : "self-play");
        return false;
    }
    return true;
}

void Ladder::State::rate(const KeptGame& game) {
    ++played_;
    meetings_.add(game.white, game.black);
    table_->play(game);
}

Result<void> Ladder::State::rate_stored() {
    std::vector<Entrant> wanted;
    if (players_) {
        std::ranges::transform(store_.spellings(), std::back_inserter(wanted),
                               [](const GameStore::Spelling& spelling) {
                                   return Entrant{spelling.text, spelling.text};
                               });
        std::ranges::transform(request_.aliases, std::back_inserter(wanted),
                               [](const auto& alias) { return Entrant{alias.second}; });
    }
    KFACTOR_CHECK(open_directory(PlayerFilter(wanted)));
    std::vector<GameStore::Sighting> earliest;
    for (const GameStore::Spelling& spelling : store_.spellings()) {
        const std::uint32_t player = player_of_.emplace_back(directory_->find(spelling.text));
        earliest.resize(directory_->people().size());
        if (player != Directory::bye && spelling.first.before(earliest[player])) {
            earliest[player] = spelling.first;
            directory_->people()[player].first_rating = spelling.first.rating;
        }
    }

    std::deque<KeptGame>& games = store_.games();
    auto kept = games.begin();
    for (KeptGame game : games) {
        if (identify(game)) {
            *kept++ = game;
        }
    }
    games.erase(kept, games.end());
    if (!request_.file_order && !std::is_sorted(games.begin(), games.end())) {
        std::sort(games.begin(), games.end());
    }
    begin_rating();
    for (const KeptGame& game : games) {
        rate(game);
    }
    return {};
}

Result<LadderReport> Ladder::State::finish() {
    if (!table_) {
        KFACTOR_CHECK(rate_stored());
    }
    table_->finish();
    if (played_ == 0) {
        return std::unexpected(nothing_to_rate(findings_, listed(files_, "and")));
    }
    LadderReport report{.system = setup_.system,
                        .context = setup_.context,
                        .k = k_,
                        .played = played_,
                        .findings = findings_,
                        .notes = notes_};
    KFACTOR_CHECK(report_problems(findings_, "", request_, report.notes));
    KFACTOR_CHECK(add_list(report, *table_, *directory_, *watch_, request_));
    if (request_.tune) {
        add_trials(report, store_.games(), *directory_, request_);
    }
    add_notes(report);
    return report;
}

void Ladder::State::add_notes(LadderReport& report) const {
    directory_->add_notes(report.notes);
    if (directory_->people().size() <= Meetings::most_players) {
        std::vector<std::string> names;
        std::ranges::transform(directory_->people(), std::back_inserter(names),
                               &Directory::Person::name);
        if (const std::string pairs = near_misses(names, meetings_); !pairs.empty()) {
            report.notes.warn(fmt::format("These names are alike, and are rated apart: {}. To join "
                                          "two, give " KFACTOR_OPTION("aliases") " \"A=B\".",
                                          pairs));
        }
    }
    if (variant_games_ > 0) {
        report.notes.warn(
            fmt::format("Variants are rated with the rest: {}.", count_of(variant_games_, "game")));
    }
    if (request_.new_k) {
        report.notes.add(fmt::format("K is {} for the first {} of a player who brings no rating.",
                                     show_number(*request_.new_k),
                                     count_of(request_.new_games, "game")));
    }
}

} // namespace kfactor
