#include "formats/logs/game_log.hpp"

#include "formats/values/results.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

using Role = LogColumns::Role;

constexpr std::size_t most_rows_held = 100'000;

PairResult played(Score white) {
    return {white, opposite(white)};
}

PairResult by_higher_score(double white, double black) {
    if (white == black) {
        return played(Score::draw);
    }
    return played(white > black ? Score::win : Score::loss);
}

bool marks_draw(std::string_view cell) {
    return !cell.empty() && parse_number(cell) != 0 &&
           !one_of(lower(cell), {"-", "no", "n", "false", "nein", "falsch"});
}

/// The columns that a PGN file's further tags become when it is turned into a table.
void read_tags(const LogColumns& columns, std::span<const std::string_view> cells,
               GameRecord& game) {
    for (const auto& [role, text] : {std::pair{Role::site, &game.site},
                                     {Role::variant, &game.variant},
                                     {Role::white_id, &game.white_id},
                                     {Role::black_id, &game.black_id},
                                     {Role::white_title, &game.white_title},
                                     {Role::black_title, &game.black_title},
                                     {Role::white_change, &game.white_change},
                                     {Role::black_change, &game.black_change},
                                     {Role::white_uscf, &game.white_uscf},
                                     {Role::black_uscf, &game.black_uscf}}) {
        *text = columns.cell(cells, role);
    }
    game.white_is_bot = game.white_title == "BOT";
    game.black_is_bot = game.black_title == "BOT";
    if (!columns.has(Role::white_change)) {
        game.rated = true;
    }
}

/// With the winner named first, a result column can only tell of a draw or a forfeit.
PairResult result_for_winner(std::string_view text) {
    const auto stated = parse_pair_result(text);
    if (stated && stated->status == Status::forfeit && *stated != double_forfeit) {
        return PairResult{Score::win, Score::loss, Status::forfeit};
    }
    return played(stated == played(Score::draw) ? Score::draw : Score::win);
}

} // namespace

GameLogReader::GameLogReader(const ReadOptions& options) : dates_(options.date_order) {
    if (const auto named = LogColumns::from_roles(options.columns)) {
        columns_ = *named;
    }
}

Result<void> GameLogReader::add(std::size_t line, std::span<const std::string_view> cells,
                                GameSink& sink) {
    if (is_filler(cells)) {
        return {};
    }
    if (!columns_) {
        columns_ = LogColumns::from_header(cells);
        width_ = cells.size();
        if (!columns_) {
            above_header_.push_back({line, {cells.begin(), cells.end()}});
        }
        return above_header_.size() > deepest_header ? finish(sink) : Result<void>();
    }
    if (!started_ && width_ == std::string_view::npos && is_heading(cells)) {
        return {};
    }
    started_ = true;
    // Rows mostly share their date with the one before.
    if (const std::string_view text = columns_->cell(cells, Role::date); text != last_date_text_) {
        last_date_text_ = text;
        last_date_ = DateReadings(text);
        dates_.observe(last_date_, text, line);
    }
    const DateReadings& date = last_date_;
    if (!must_wait(cells)) {
        release(sink);
        deliver(line, cells, date, sink);
        return {};
    }
    held_.push_back({line, {cells.begin(), cells.end()}});
    return held_.size() > most_rows_held ? finish(sink) : Result<void>();
}

Result<void> GameLogReader::finish(GameSink& sink) {
    if (!columns_) {
        return std::unexpected(unknown_kind("", above_header_));
    }
    if (dates_.ambiguous()) {
        return dates_.doubt();
    }
    open_zero_zero_ = false;
    release(sink);
    return {};
}

/// With columns named by position, the table may still have a title or a header of its own.
bool GameLogReader::is_heading(std::span<const std::string_view> cells) const {
    const auto has_digit = [&](Role role) {
        return std::ranges::any_of(columns_->cell(cells, role), is_digit);
    };
    const DateReadings date(columns_->cell(cells, Role::date));
    GameRecord game;
    const bool is_game = date.valid() && read_game(cells, DateReadings(""), game);
    return LogColumns::from_header(cells) ||
           (!is_game && !has_digit(Role::result) &&
            (!has_digit(Role::date) || columns_->cell(cells, Role::black).empty()));
}

bool GameLogReader::must_wait(std::span<const std::string_view> cells) {
    const std::string_view result = columns_->cell(cells, Role::result);
    if (const auto chess = holds_scores_ ? std::nullopt : parse_pair_result(result)) {
        open_zero_zero_ |= *chess == double_forfeit && parse_match_score(result);
    } else {
        holds_scores_ = holds_scores_ || parse_match_score(result);
    }
    return dates_.open() || (open_zero_zero_ && !holds_scores_);
}

Result<PairResult> GameLogReader::result_of(std::span<const std::string_view> cells) const {
    const auto cell = [&](Role role) { return columns_->cell(cells, role); };
    if (marks_draw(cell(Role::draw))) {
        return played(Score::draw);
    }
    if (columns_->by_winner()) {
        return result_for_winner(cell(Role::result));
    }
    if (columns_->has(Role::white_score) && columns_->has(Role::black_score)) {
        const auto white = parse_points(cell(Role::white_score));
        const auto black = parse_points(cell(Role::black_score));
        if (white && black) {
            return by_higher_score(*white, *black);
        }
        if (!cell(Role::white_score).empty() || !cell(Role::black_score).empty()) {
            return fail(fmt::format("{} and {} are not two scores.", quote(cell(Role::white_score)),
                                    quote(cell(Role::black_score))),
                        "");
        }
    }
    const std::string_view text =
        unguarded(cell(columns_->has(Role::result) ? Role::result : Role::winner));
    // The winner's name comes first, since a player may be called "A" or "B".
    const bool may_be_name =
        !text.empty() && (!columns_->has(Role::result) || (text.size() > 1 && !is_digit(text[0])));
    for (const Role side : {Role::white, Role::black}) {
        if (may_be_name && name_key(text) == name_key(cell(side))) {
            return played(side == Role::white ? Score::win : Score::loss);
        }
    }
    if (became_time_or_date(text)) {
        return fail(fmt::format("{} is a time or a date, which a spreadsheet may have made of a "
                                "score. Format the column as text, and type it again.",
                                quote(text)),
                    "");
    }
    const auto result = parse_pair_result(text);
    const auto score = !result || (*result == double_forfeit && holds_scores_)
                           ? parse_match_score(text)
                           : std::nullopt;
    if (score) {
        return by_higher_score(score->first, score->second);
    }
    return result
               ? Result<PairResult>(*result)
               : fail(fmt::format("{} is not a result such as 1-0, ½-½ or 2-1.", quote(text)), "");
}

Result<void> GameLogReader::read_game(std::span<const std::string_view> cells,
                                      const DateReadings& date, GameRecord& game) const {
    const auto cell = [&](Role role) { return columns_->cell(cells, role); };
    if (auto excess = cells.size() > width_ ? excess_cells(cells, width_) : std::nullopt) {
        return fail(std::move(*excess), "");
    }
    game.sides_known = !columns_->by_winner();
    game.white = unguarded(cell(game.sides_known ? Role::white : Role::winner));
    game.black = unguarded(cell(game.sides_known ? Role::black : Role::loser));
    game.event = cell(Role::event);
    game.round = cell(Role::round);
    game.time_control = cell(Role::speed);
    if (columns_->has_tags()) {
        read_tags(*columns_, cells, game);
    }
    for (const std::string_view name : {game.white, game.black}) {
        if (is_error_cell(name)) {
            return fail(fmt::format("{} is a spreadsheet's error, not a name.", quote(name)), "");
        }
    }
    if (game.white.empty() || game.black.empty()) {
        return fail("A player has no name.", "");
    }
    KFACTOR_TRY(game.result, result_of(cells));
    if (!dates_.read(date)) {
        return fail(dates_.complaint(cell(Role::date)), "");
    }
    game.when = *dates_.read(date);
    if (columns_->has(Role::white_rating) || columns_->has(Role::black_rating)) {
        KFACTOR_TRY(game.white_rating, read_rating(cell(Role::white_rating)));
        KFACTOR_TRY(game.black_rating, read_rating(cell(Role::black_rating)));
    }
    return {};
}

void GameLogReader::deliver(std::size_t line, std::span<const std::string_view> cells,
                            const DateReadings& date, GameSink& sink) const {
    GameRecord game{.line = line};
    if (auto read = read_game(cells, date, game)) {
        sink.add(game);
    } else if (!LogColumns::from_header(cells)) { // joined files repeat their header
        sink.findings.damaged(line, message_of(read.error()));
    }
}

void GameLogReader::release(GameSink& sink) {
    for (const Row& row : held_) {
        const Cells cells = cells_of(row);
        deliver(row.line, cells, DateReadings(columns_->cell(cells, Role::date)), sink);
    }
    held_.clear();
}

Result<GameList> read_game_log(const Document& document, const ReadOptions& options) {
    GameList games;
    GameLogReader reader(options);
    for (const Row& row : document.rows) {
        KFACTOR_CHECK(reader.add(row.line, cells_of(row), games));
    }
    KFACTOR_CHECK(reader.finish(games));
    return games;
}

Format game_log_format() {
    return {
        .name = "a game log with the columns white, black and result",
        .recognises =
            [](const Document& document) {
                return std::ranges::any_of(first_rows(document), [](const Row& row) {
                    return LogColumns::from_header(cells_of(row)).has_value();
                });
            },
    };
}

} // namespace kfactor::detail
