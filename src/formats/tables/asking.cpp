#include "formats/tables/asking.hpp"

#include "formats/sentences.hpp"
#include "formats/tables/date_choice.hpp"
#include "formats/tables/game_reader.hpp"
#include "formats/tables/own_log.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/values/typed_lists.hpp"
#include "model/failure.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

/// Columns, words and the order of dates.
constexpr int most_offers = 3;

class FirstGame final : public GameSink {
public:
    void add(const GameRecord& game) override {
        sentence = sentence.empty() ? sentence_of(game) : sentence;
    }

    std::string sentence;
};

/// The first game under these options, or why they do not serve.
Result<std::string> try_out(Table table, const ReadOptions& options) {
    table.read_with(options);
    const Survey survey = survey_of(std::array{&std::as_const(table)});
    Proposal proposal = propose(survey, options);
    if (proposal.question) {
        return std::unexpected(std::move(*proposal.question));
    }
    Result<std::string> first = "";
    if (proposal.reading.shape == Reading::Shape::own_log) {
        const auto record = read_own_log(table, proposal.reading);
        first =
            record ? Result<std::string>(record->games.empty() ? "" : sentence_of(record->games[0]))
                   : std::unexpected(record.error());
    } else {
        FirstGame games;
        KFACTOR_TRY(GameReader reader, GameReader::start(table, proposal.reading, games));
        const auto finished = reader.finish(games);
        first = finished ? Result<std::string>(games.sentence) : std::unexpected(finished.error());
    }
    if (first && first->empty()) {
        return fail("It gives no game.", "");
    }
    if (!first && first.error().kind == Error::Kind::ambiguous_dates) {
        std::vector<DateOrder> orders;
        std::ranges::copy_if(all_date_orders, std::back_inserter(orders), [&](DateOrder order) {
            return std::ranges::count(first.error().offers, to_string(order), &Offer::value) > 0;
        });
        const DateOrder order = likeliest_order(survey, proposal.reading.game[Topic::date], orders);
        std::erase_if(first.error().offers,
                      [&](const Offer& offer) { return offer.value != to_string(order); });
    }
    return first;
}

} // namespace

void take_offer(const Offer& offer, ReadOptions& options) {
    if (offer.option == "date-order") {
        options.date_order = *std::ranges::find(all_date_orders, offer.value,
                                                [](DateOrder order) { return to_string(order); });
    } else if (offer.option == "words") {
        options.words = split_named_values(offer.value);
    } else {
        options.columns = split_roles(offer.value);
    }
}

Result<Reading> reading_of(std::span<const Table* const> tables) {
    Proposal proposal = propose(survey_of(tables), tables.front()->options());
    if (proposal.question) {
        return std::unexpected(with_proposal(std::move(*proposal.question), *tables.front()));
    }
    return std::move(proposal.reading);
}

Error with_proposal(Error error, const Table& table) {
    if (error.offers.empty() || error.offers.back().option == "command" ||
        error.kind == Error::Kind::ambiguous_dates) {
        return error;
    }
    ReadOptions options = table.options();
    take_offer(error.offers.back(), options);
    auto first = try_out(table, options);
    for (int step = 1; !first && !first.error().offers.empty() && step < most_offers; ++step) {
        Offer more = first.error().offers.front();
        take_offer(more, options);
        std::erase_if(error.offers,
                      [&](const Offer& offer) { return offer.option == more.option; });
        error.offers.push_back(std::move(more));
        first = try_out(table, options);
    }
    std::string remedy = marked(error.remedy, error.remedy_mentions);
    remedy += remedy.empty() ? "" : " ";
    if (!first && first.error().option != "player") {
        error.offers.clear();
        remedy += fmt::format(
            "The likeliest reading fails too: {} Say what the columns are with " KFACTOR_OPTION(
                "columns") ", or what the results mean with " KFACTOR_OPTION("words") ".",
            message_of(first.error()));
    } else {
        remedy += first
                      ? fmt::format("As proposed, the first game is: {} If all that is right, give",
                                    replace_all(*first, "\x01", ""))
                      : "If this proposal is right, give";
    }
    for (const Offer& offer : error.offers) {
        remedy += ' ' + as_typed(offer.option, offer.value);
    }
    error.remedy_mentions = unmark(remedy);
    error.remedy = std::move(remedy);
    return error;
}

std::string as_typed(std::string_view option, std::string_view value) {
    std::string text = replace_all(value, "\x01", "");
    if (text.find_first_of("$`\"\\!") != std::string::npos) {
        text = fmt::format("'{}'", replace_all(text, "'", "'\\''"));
    } else if (!std::ranges::all_of(text, is_letter)) {
        text = fmt::format("\"{}\"", text);
    }
    return fmt::format("{}{}{}", marked(option), value.starts_with('-') ? '=' : ' ', text);
}

} // namespace kfactor::detail
