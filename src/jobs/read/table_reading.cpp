#include "jobs/read/table_reading.hpp"

#include "formats/sentences.hpp"
#include "formats/tables/asking.hpp"
#include "formats/tables/date_choice.hpp"
#include "formats/tables/game_reader.hpp"
#include "formats/tables/meanings.hpp"
#include "formats/tables/outcomes.hpp"
#include "formats/tables/own_log.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/tables/words.hpp"
#include "jobs/read/wording.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t examples_shown = 3;

/// Among more different results than this, those in figures speak for themselves.
constexpr std::size_t most_figures_shown = 6;

class FirstGames final : public GameSink {
public:
    void add(const GameRecord& game) override {
        if (sentences.size() < games_shown) {
            sentences.push_back(sentence_of(game));
        }
    }

    std::vector<std::string> sentences;
};

/// Fills in the first games, as far as it gets.
Result<void> try_reading(const Table& table, const Reading& reading, ShownTable& shown) {
    if (reading.shape == Reading::Shape::own_log) {
        KFACTOR_TRY(const PlayerRecord record, shown.record.emplace(read_own_log(table, reading)));
        for (const Game& game :
             std::span(record.games).first(std::min(record.games.size(), games_shown))) {
            shown.first_games.push_back(sentence_of(game));
        }
        return {};
    }
    FirstGames games;
    KFACTOR_TRY(GameReader reader, GameReader::start(table, reading, games));
    auto finished = reader.finish(games);
    shown.first_games = std::move(games.sentences);
    return finished;
}

/// A role that the user gave is shown even where it has no use, so that it can be taken back.
std::vector<ReadColumn> columns_in(const Survey& survey, const Reading& reading,
                                   const NamedValues& given) {
    std::vector<std::optional<Role>> roles(std::max(survey.width(), survey.header().size()));
    for (std::size_t index = 0; index < given.size(); ++index) {
        const auto& [heading, text] = given[index];
        const auto column = heading.empty() ? index : column_headed(survey.header(), heading);
        if (const auto role = read_role(text); role && column && *column < roles.size()) {
            roles[*column] = *role;
        }
    }
    for (auto& [column, role] : reading.roles()) {
        role.who = role.owner.empty() ? role.who : Who();
        roles.resize(std::max(roles.size(), column + 1));
        roles[column] = std::move(role);
    }
    std::vector<ReadColumn> columns;
    for (std::size_t index = 0; index < roles.size(); ++index) {
        Role role = roles[index].value_or(Role());
        role.owner = replace_all(replace_all(role.owner, ",", " "), ";", " ");
        ReadColumn& column = columns.emplace_back(
            index + 1, std::string(cell_at(survey.header(), index)),
            name_for_column(survey.header(), index), to_string(role), label_of(role),
            roles[index] || is_by_position(given) || survey.header().empty());
        for (const Cells& cells : survey.rows()) {
            const std::string_view cell = cell_at(cells, index);
            if (!cell.empty() && column.examples.size() < examples_shown &&
                std::ranges::count(column.examples, cell) == 0) {
                column.examples.emplace_back(cell);
            }
        }
    }
    return columns;
}

/// Nothing for a part of a name, whose meaning depends on its row.
std::optional<ReadWord> word_in(const Survey& survey, const Reading& reading,
                                const Outcome& outcome, const std::string& text) {
    Cells alone(outcome.column + 1);
    alone.back() = text;
    const auto meaning = read_outcome(reading, outcome, alone);
    if (!meaning && survey.count_rows([&](const Cells& cells) {
            return cell_at(cells, outcome.column) == text && read_outcome(reading, outcome, cells);
        }) > 0) {
        return std::nullopt;
    }
    return ReadWord{.word = text,
                    .meaning = meaning ? meaning_text(*meaning) : "",
                    .stated = meaning && is_short_word(text)};
}

std::vector<ReadWord> words_in(const Survey& survey, const Reading& reading,
                               const NamedValues& given) {
    std::vector<ReadWord> found;
    const auto find = [&](std::string_view text) {
        return std::ranges::find(found, word_key(text),
                                 [](const ReadWord& word) { return word_key(word.word); });
    };
    for (const Outcome& outcome : reading.outcomes) {
        // Beside a winner and a loser, a score does not say who won.
        const bool shows_figures =
            outcome.seen.size() <= most_figures_shown && reading.naming() != Party::winner;
        for (const auto& [text, count] : outcome.seen) {
            auto word = word_in(survey, reading, outcome, text);
            if (const auto known = find(text); known != found.end()) {
                known->count += count;
            } else if (word && (shows_figures || kind_of_value(text) != Survey::Kind::results)) {
                word->count = count;
                word->stated &= &outcome == &reading.outcomes.front();
                found.push_back(std::move(*word));
            }
        }
    }
    for (const auto& [text, said] : given) {
        const auto known = find(text);
        ReadWord& word = known != found.end() ? *known : found.emplace_back(text);
        const auto meaning = read_meaning(said);
        word.meaning = meaning ? meaning_text(*meaning) : said;
        word.stated = true;
    }
    return found;
}

void add_options(FileReading& shown, const ReadOptions& given) {
    std::vector<std::string> roles;
    for (const ReadColumn& column : shown.columns) {
        if (column.stated) {
            roles.push_back(shown.header_line ? column.name + '=' + column.role : column.role);
        }
    }
    std::vector<std::string> meanings;
    for (const ReadWord& word : shown.words) {
        if (word.stated && !given.words.empty()) {
            meanings.push_back(word.word + '=' + word.meaning);
        }
    }
    for (const auto& [option, items] : {std::pair{"columns", &roles}, {"words", &meanings}}) {
        if (!items->empty()) {
            shown.options.push_back({option, fmt::to_string(fmt::join(*items, ","))});
        }
    }
    for (const auto& [heading, value] : given.where) {
        shown.options.push_back({"where", fmt::format("{}={}", heading, value)});
    }
    if (shown.low_wins) {
        shown.options.push_back({"low-wins"});
    }
    if (shown.date_order) {
        shown.options.push_back({"date-order", std::string(to_string(*shown.date_order))});
    }
    for (const auto& [option, value] : shown.options) {
        shown.typed_options += shown.typed_options.empty() ? "" : " ";
        shown.typed_options += value.empty() ? marked(option) : as_typed(option, value);
    }
    unmark(shown.typed_options);
}

std::string first_side_of(const Reading& reading) {
    return reading.sides.empty() || !reading.sides[0].has(Topic::name)
               ? "the player"
               : reading.label(reading.sides[0][Topic::name]);
}

DateOrder likeliest_offered(const Error& doubt, const Survey& survey, const Reading& reading) {
    std::vector<DateOrder> orders;
    std::ranges::copy_if(all_date_orders, std::back_inserter(orders), [&](DateOrder order) {
        return std::ranges::count(doubt.offers, to_string(order), &Offer::value) > 0;
    });
    return likeliest_order(survey, reading.game[Topic::date], orders);
}

} // namespace

ShownTable show_table(const KindredTables& kin, std::span<const Offer> offers) {
    Table table = kin.tables.front();
    ReadOptions options = table.options();
    for (const Offer& offer : offers) {
        take_offer(offer, options);
    }
    if (kin.date_orders.size() == 1) {
        options.date_order = options.date_order.value_or(*kin.date_orders.begin());
    }
    std::vector<const Table*> tables;
    std::ranges::transform(kin.tables, std::back_inserter(tables),
                           [](const Table& one) { return &one; });
    const Survey survey = survey_of(tables);
    const Proposal proposal = propose(survey, options);
    const Reading& reading = proposal.reading;

    ShownTable shown{.notes = reading.notes};
    shown.notes.append(table.notes);
    table.read_with(options);
    const auto tried = proposal.question ? Result<void>() : try_reading(table, reading, shown);
    if (!tried && tried.error().kind == Error::Kind::ambiguous_dates) {
        options.date_order = likeliest_offered(tried.error(), survey, reading);
        table.read_with(options);
        std::ignore = try_reading(table, reading, shown);
        shown.notes.warn(fmt::format(
            "The dates can be read in more than one order, and are shown as {}. If a result "
            "depends on it, " KFACTOR_OPTION("date-order") " has to be given.",
            to_string(*options.date_order)));
    }
    if (proposal.question && reading.shape == Reading::Shape::own_log) {
        shown.record = std::unexpected(*proposal.question);
    }

    Choice shape = shape_in_words(reading.shape);
    shown.reading = {
        .kind = "table",
        .description = std::move(shape.label),
        .shape = std::move(shape.value),
        .header_line = table.header.cells.empty() ? std::nullopt : std::optional(table.header.line),
        .columns = columns_in(survey, reading, options.columns),
        .rows = table.rows,
        .first_side = first_side_of(reading),
        .words = words_in(survey, reading, options.words),
        .date_order = options.date_order || kin.date_orders.size() > 1 ? options.date_order
                                                                       : reading.date_order,
        .low_wins = options.low_wins};
    shown.reading.rows.resize(std::min(table.rows.size(), games_shown));
    add_options(shown.reading, options);
    return shown;
}

} // namespace kfactor::detail
