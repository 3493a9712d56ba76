#pragma once

#include "kfactor/jobs/event.hpp"
#include "kfactor/jobs/fit.hpp"
#include "kfactor/jobs/game.hpp"
#include "kfactor/jobs/history.hpp"
#include "kfactor/jobs/k.hpp"
#include "kfactor/jobs/ladder.hpp"
#include "kfactor/jobs/norm.hpp"
#include "kfactor/jobs/read.hpp"
#include "kfactor/jobs/tournament.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// What a report shows: every word, rounding and column. A renderer only lays it out. Its text is
// the user's own, so each renderer escapes it.
namespace kfactor::view {

/// How a spreadsheet is to show a number, so that it looks like the cell's text.
struct Look {
    int decimals = 0;
    bool with_sign = false;
    bool percent = false;
    bool cut_off = false; ///< The decimals are dropped, not rounded.
    std::string mark;     ///< After the digits.
};

struct Cell {
    std::string text;
    /// To sort by, and for a spreadsheet. Nothing where the text is all there is.
    std::variant<std::monostate, double, Date> value;
    std::optional<Look> look; ///< None where the text says more than the number.
};

struct Column {
    enum class Kind : std::uint8_t {
        text,
        name, ///< A player's, which may be cut short.
        date,
        ordinal, ///< A round, a rank.
        number,
        change,  ///< Its text starts with a sign, unless it shows as zero.
        outcome, ///< The number that the table is about.
    };

    std::string_view key; ///< The JSON key, where there is one.
    std::string heading;
    Kind kind = Kind::number;
    std::function<Cell(std::size_t row)> cell;
    Cell total;
    std::string_view brief;  ///< A shorter heading, for a table that would be too wide.
    std::string_view mark;   ///< Ends some of the cells, and stands clear of the digits.
    bool minor = false;      ///< The first to go on a narrow screen.
    bool joins_next = false; ///< May share a cell with the next column.
    bool spare = false;      ///< Running text leaves it out of a table that would be too wide.
    bool essential = false;  ///< Part of the answer, as a name, a change and an outcome are anyway.
    bool for_maker = false;  ///< Left out of a published report.
    std::string_view sort;   ///< The value of the option `sort` that orders the table by it.
    /// Values to draw as a small line in place of the cell's text, where that can be done.
    std::function<std::span<const double>(std::size_t row)> trend;
    /// Likewise the two ends of an interval, as shares of the column's width.
    std::function<std::array<double, 2>(std::size_t row)> interval;
};

/// What is said of a row apart from its cells.
struct RowFacts {
    std::string note;
    std::string_view highlight; ///< Why the row stands out, if it does.
    std::string player;         ///< The value of the option `player` that picks it.
    std::string anchor;         ///< That of the section which its name leads to.
    std::vector<Offer> offers;  ///< Settings that, taken together, show it in detail.
};

/// Cells are made on demand, so that a list of a million players is never held twice. No column is
/// empty throughout.
struct Table {
    std::string_view label;
    std::size_t rows = 0;
    std::vector<Column> columns;
    std::function<RowFacts(std::size_t row)> facts = [](std::size_t) { return RowFacts(); };
    bool lists_players = false; ///< The one that the options `sort` and `search` act on.
    std::string owner;          ///< Whose it is, where each of several players has one.

    bool has_total() const;

    /// The places of the columns that may go where space is short, the first to go first.
    std::vector<std::size_t> shedding_order() const;
};

struct Series {
    enum class Kind : std::uint8_t { line, win, draw, loss, marker };
    struct Point {
        double x = 0;
        double y = 0;
    };

    std::string label;
    Kind kind = Kind::line;
    std::vector<Point> points;
};

struct Chart {
    std::string description; ///< For those who cannot see it.
    bool dates = false;      ///< x counts the days since 1970.
    std::string_view x_label;
    std::string first; ///< What to call the two ends of x.
    std::string last;
    std::vector<Series> series;
};

struct Line {
    enum class Kind : std::uint8_t {
        plain,
        aside,    ///< Belongs with the answer, and must not be missed.
        step,     ///< Of the formula.
        headline, ///< The view's headline or its section's title, as a sentence.
        restated, ///< Only says what the headline, figures or title say.
        verbatim, ///< To be pasted, so it is never broken.
    };

    std::string text;
    Kind kind = Kind::plain;
    Mentions mentions;
};

using Part = std::variant<Line, Table, Chart>;

struct Section {
    enum class Weight : std::uint8_t {
        main,
        detail,     ///< May start folded away.
        supplement, ///< Beyond what was asked: for a screen that has the room.
        linked,     ///< Shown only when a link leads to it; left out where there are no links.
    };

    std::string_view key;
    std::string title; ///< Empty if its lines go with the headline.
    std::vector<Part> parts;
    Weight weight = Weight::main;
    std::string anchor;
};

struct Headline {
    std::string label;   ///< "New rating"
    std::string subject; ///< "FIDE standard"
    Cell value;          ///< Without a number, it says why there is none.
    std::string_view unit;
    Cell change;
    std::string causes; ///< The parts of the change, where it is not the games' alone.
};

struct Figure {
    std::string label;
    Cell cell;
};

/// The answer under another system.
struct Alternative {
    std::string_view system;
    std::string sentence; ///< In place of all that follows, which is empty for several results.
    std::string label;
    Cell value;
    Cell change;
    std::string reason;
};

/// Running text draws every line and neither `headline` nor `figures`. Anything else draws those
/// two and the titles, and leaves out the lines of kind `headline` and `restated`.
struct View {
    Headline headline;
    std::vector<Figure> figures;
    std::vector<Section> sections;
    Notes notes;
    std::optional<Alternative> alternative;
};

/// The view's tables read from the report, which must outlive it.
View view_of(const GameReport& report);
View view_of(const EventReport& report);
View view_of(const KReport& report);
View view_of(const HistoryReport& report);
View view_of(const TournamentReport& report);
View view_of(const LadderReport& report);
View view_of(const NormReport& report);
View view_of(const FitReport& report);
View view_of(const ReadReport& report);

/// For a file to keep: the same, but no table is cut short.
View whole_view_of(const HistoryReport& report);

/// With a linked section for each player of a week's list.
View whole_view_of(const LadderReport& report);

template <class Report>
View whole_view_of(const Report& report) {
    return view_of(report);
}

/// For readers other than whoever made it: without flags, lines, columns of a file or years of
/// birth.
View published(View view);

template <class Report>
View view_of(const Report&&) = delete;

} // namespace kfactor::view

namespace kfactor {

using view::published;
using view::View;
using view::view_of;
using view::whole_view_of;

} // namespace kfactor
