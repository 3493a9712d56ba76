#pragma once

#include "model/text.hpp"
#include "report/display.hpp"
#include "report/lines.hpp"

#include <kfactor/kfactor.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string>

namespace kfactor::test {

using namespace detail;
using testing::HasSubstr;
using testing::Not;

inline constexpr Date today{2026, 6, 15};

template <class T>
T value_of(Result<T> result) {
    if (!result) {
        throw std::runtime_error(to_string(result.error()));
    }
    return std::move(*result);
}

template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : to_string(result.error());
}

inline Request request(std::string_view command, const OptionValues& values) {
    return value_of(read_request(command, values, today));
}

inline EventReport event(const std::string& rating, const std::string& opponents,
                         const std::string& results, OptionValues more = {}) {
    more.insert({{"rating", rating}, {"opponents", opponents}, {"results", results}});
    return value_of(rate_event(request("event", more)));
}

/// A file from examples/data.
inline std::string example(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(KFACTOR_SOURCE "/examples/data/" + name, std::ios::binary).rdbuf();
    return bytes.str();
}

inline std::string edited(const std::string& text, std::string_view from, std::string_view to) {
    if (!text.contains(from)) {
        throw std::runtime_error("the text has no " + std::string(from));
    }
    return replace_all(text, from, to);
}

/// The text as a front end would pass it, but for quotes in CSV.
inline Document document(std::string_view text) {
    const Shape shape = sniff(text);
    if (shape.kind == Shape::Kind::pgn) {
        GameList games;
        PgnScanner scanner(games);
        scanner.feed(text);
        scanner.finish();
        return value_of(pgn_document("file", std::move(games)));
    }
    if (shape.kind == Shape::Kind::lines) {
        return value_of(text_document("file", text));
    }
    Rows rows;
    for (const std::string_view line : split(text, '\n')) {
        const auto cells = split(line, shape.separator);
        rows.push_back({rows.size() + 1, {cells.begin(), cells.end()}});
    }
    return value_of(table_document("file", {rows}));
}

inline Result<TournamentReport> try_tournament(std::string_view text,
                                               const OptionValues& values = {}) {
    return rate_tournament(request("tournament", values), document(text));
}

inline TournamentReport tournament(std::string_view text, const OptionValues& values = {}) {
    return value_of(try_tournament(text, values));
}

inline std::vector<std::optional<double>> new_ratings(const TournamentReport& report) {
    std::vector<std::optional<double>> ratings;
    std::ranges::transform(report.players, std::back_inserter(ratings),
                           [](const Standing& player) { return player.after.rating; });
    return ratings;
}

inline HistoryReport history(std::string_view text, const OptionValues& values = {}) {
    return value_of(rate_history(request("history", values), document(text)));
}

/// A table of players; none if the text is empty.
inline RosterSource roster_of(const std::string& table) {
    if (table.empty()) {
        return {};
    }
    return [table](const PlayerFilter& filter) {
        return read_players_table("players", {document(table).rows}, filter.scale);
    };
}

inline Result<LadderReport> try_ladder(const std::vector<std::string>& texts,
                                       const OptionValues& values = {},
                                       const std::string& players = "") {
    auto pool = Ladder::start(request("ladder", values), roster_of(players));
    for (const std::string& text : texts) {
        if (const auto added =
                pool ? pool->add_document(document(text)) : std::unexpected(pool.error());
            !added) {
            return std::unexpected(added.error());
        }
    }
    return std::move(*pool).finish();
}

inline LadderReport ladder(const std::string& text, const OptionValues& values = {},
                           const std::string& players = "") {
    return value_of(try_ladder({text}, values, players));
}

inline std::string repeated(const std::string& item, int times) {
    std::string list;
    for (int count = 0; count < times; ++count) {
        list += item + " ";
    }
    return list;
}

inline std::string text_of(const Notes& notes) {
    std::string text;
    for (const Note& note : notes) {
        text += (note.warning ? "warning: " : "") + note.text + '\n';
    }
    return text;
}

} // namespace kfactor::test
