#include "report/view/parts.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/text.hpp"
#include "report/display.hpp"
#include "report/view/cells.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::view::building {

Line restated(std::string text) {
    return {std::move(text), Line::Kind::restated};
}

std::string joined(const std::string& first, std::string_view between, const std::string& second) {
    return fmt::format("{}{}{}", first, first.empty() || second.empty() ? "" : between, second);
}

std::string list_title(const System& system, const Context& context) {
    const Descriptor& about = system.about();
    const auto list = std::ranges::find(about.speeds, context.speed) - about.speeds.begin();
    return std::cmp_less(list, about.display.list_names.size())
               ? fmt::format("{} {}", about.title, about.display.list_names[list])
               : show_system(system, context);
}

std::string circumstances(const System& system, const Context& context, std::optional<double> k) {
    return joined(list_title(system, context), ", K ", number(k).text);
}

View answer_of(const Calculation& calculation, const std::string& player) {
    const System& system = *calculation.system;
    const Movement moved = movement_of(calculation);
    Headline headline{.label = "New rating",
                      .subject = joined(player, ", ", list_title(system, calculation.context)),
                      .value = rating(system, calculation.after),
                      .change = moved.change,
                      .causes = moved.causes};
    std::string sentence;
    if (!moved.from.text.empty() && !calculation.after.rating) {
        sentence = "No rating any more";
        headline = {headline.label, headline.subject, words(sentence)};
    } else if (calculation.before.rating || (calculation.first_rating && calculation.change)) {
        const std::string from =
            (calculation.before.rating ? "" : "a first rating of ") + moved.from.text;
        sentence = fmt::format("{}: {} ({} from {})", headline.label, headline.value.text,
                               headline.change.text, joined(from, ": ", moved.causes));
    } else if (calculation.after.rating) {
        headline.label = "First rating";
        sentence = fmt::format("{}: {}", headline.label, headline.value.text);
    } else {
        sentence = "No rating yet";
        headline.value = words(sentence);
    }
    const std::string otherwise = other_endings(calculation, moved);
    sentence = joined(sentence, "; ", otherwise);
    headline.causes = joined(headline.causes, "; ", otherwise);
    View view{.headline = std::move(headline),
              .figures = {{calculation.before.rating ? "Before" : "First rating",
                           calculation.change ? moved.from : Cell()},
                          {"K", number(calculation.k)}},
              .notes = calculation.notes};
    view.sections.push_back(
        {"answer",
         "",
         {Line{sentence, Line::Kind::headline},
          restated(circumstances(system, calculation.context, calculation.k))}});
    return view;
}

const Detail* find_detail(const Calculation& calculation, std::string_view key) {
    const auto found = std::ranges::find(calculation.details, key, &Detail::key);
    return found == calculation.details.end() ? nullptr : &*found;
}

Line add_own_figures(View& view, const Calculation& calculation) {
    std::string text;
    for (const Detail& detail : calculation.details) {
        view.figures.push_back({std::string(detail.label), own_figure(detail)});
        text += fmt::format("{}: {}. ", detail.label, view.figures.back().cell.text);
    }
    return restated(text);
}

void add_games(View& view, const Calculation& calculation, std::string title) {
    view.sections.push_back({"games", std::move(title), {games_table(calculation)}});
    const Totals& totals = calculation.totals;
    std::string sentence;
    if (totals.counted > 0) {
        const Cell average = whole(totals.average_opponent);
        const Cell performance = whole(totals.performance);
        view.figures.insert(view.figures.end(), {{"Score", score(totals.score, totals.counted)},
                                                 {"Expected", fixed(totals.expected)},
                                                 {"Average opponent", average},
                                                 {"Performance", performance}});
        sentence = fmt::format(
            "Score {} out of {}{}, average opponent {}.", show_points(totals.score), totals.counted,
            std::cmp_equal(totals.counted, calculation.rows.size()) ? "" : " counted",
            joined(average.text, ", performance ", performance.text));
    }
    const Line own = add_own_figures(view, calculation);
    view.sections.push_back({"totals", "", {restated(sentence), own}});
}

Line selection_line(std::size_t listed, std::size_t all, const std::string& selection) {
    return {selection.empty()
                ? ""
                : fmt::format("{} of {}: {}.", listed, detail::count_of(all, "player"), selection)};
}

void make_sortable(Table& table,
                   std::initializer_list<std::pair<std::string_view, std::string_view>> sorts) {
    table.lists_players = true;
    for (Column& column : table.columns) {
        for (const auto& [key, sort] : sorts) {
            column.sort = key == column.key ? sort : column.sort;
        }
    }
}

Line left_out(const Findings& findings) {
    std::string counts;
    for (const auto& [reason, games] : findings.skipped()) {
        counts = joined(counts, ", ", fmt::format("{} {}", reason, games));
    }
    return {counts.empty() ? "" : "Left out: " + counts + "."};
}

std::optional<Alternative> alternative_of(const EventReport& report) {
    if (!report.comparison) {
        return std::nullopt;
    }
    const Comparison& other = *report.comparison;
    const Descriptor& about = other.system->about();
    Alternative shown{.system = about.name,
                      .label = fmt::format("{} gives", about.title),
                      .value = rating(*other.system, other.new_rating),
                      .change = change(other.change),
                      .reason = other.reason};
    shown.sentence =
        fmt::format("Under {} the same games give {}.", about.title,
                    other.change ? fmt::format("{} ({})", shown.value.text, shown.change.text)
                                 : "a first rating of " + shown.value.text);
    return shown;
}

} // namespace kfactor::view::building
