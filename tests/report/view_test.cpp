#include "support.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <variant>

namespace kfactor::test {
namespace {

const view::Table& table_in(const View& shown, std::string_view key) {
    const auto section = std::ranges::find(shown.sections, key, &view::Section::key);
    if (section == shown.sections.end()) {
        throw std::runtime_error("the view has no section " + std::string(key));
    }
    return std::get<view::Table>(section->parts.front());
}

view::Cell cell_in(const view::Table& table, std::string_view key, std::size_t row) {
    const auto column = std::ranges::find(table.columns, key, &view::Column::key);
    return column == table.columns.end() ? view::Cell{"no such column"} : column->cell(row);
}

TEST(View, KeepsEachValueBesideItsText) {
    const EventReport report = event("1400", "1600 1400", "1 ½", {{"k", "40"}});
    const View shown = view_of(report);
    const view::Table& games = table_in(shown, "games");
    // 40 × (1 − 1 / (1 + √10))
    EXPECT_EQ(cell_in(games, "change", 0).text, "+30.39");
    EXPECT_NEAR(std::get<double>(cell_in(games, "change", 0).value), 30.389877, 1e-6);
    EXPECT_EQ(cell_in(games, "result", 1).text, "½");
    EXPECT_EQ(std::get<double>(cell_in(games, "result", 1).value), 0.5);
    EXPECT_EQ(cell_in(games, "opponent_name", 0).text, "no such column");
    EXPECT_EQ(shown.headline.value.text, "1430");
}

TEST(View, KeepsADateAsADate) {
    const HistoryReport report = history(example("log.csv"), {{"rating", "1800"}});
    const View shown = view_of(report);
    EXPECT_EQ(std::get<Date>(cell_in(table_in(shown, "games"), "date", 0).value).year, 2026);
}

TEST(View, SaysInItsLinesWhatItsHeadlineAndFiguresShow) {
    for (const System* system : systems()) {
        if (system->about().since.day.known() || !system->serves("history")) {
            continue; // the example files are older
        }
        const OptionValues under{{"system", std::string(system->about().name)}};
        const auto check = [&](const auto& report) {
            const View shown = view_of(report);
            std::string text = replace_all(to_text(shown), "\n", " ");
            EXPECT_THAT(text, HasSubstr(shown.headline.value.text));
            EXPECT_THAT(text, HasSubstr(shown.headline.change.text));
            for (const view::Figure& figure : shown.figures) {
                EXPECT_THAT(text, HasSubstr(replace_all(figure.cell.text, "/", " out of ")))
                    << figure.label << " under " << system->about().name;
            }
        };
        check(event("1800", "1750 1820 1900", "1 ½ 1", under));
        OptionValues from_1800 = under;
        from_1800["rating"] = "1800";
        check(history(example("log.csv"), from_1800));
    }
}

TEST(View, CarriesTheWarningsOfAChosenPlayer) {
    const std::string games = "white,black,result,white_rating,black_rating\nA,B,1-0,1300,1500\n";
    const TournamentReport report = tournament(games, {{"player", "A"}});
    EXPECT_THAT(text_of(view_of(report).notes), HasSubstr("warning: A rating below 1400"));
}

TEST(Text, LinesUpWideCharactersAndDisarmsControlCodes) {
    const std::vector<std::string> names{"王", "a\033b"};
    const view::Table table{.rows = names.size(),
                            .columns = {{"name", "N", view::Column::Kind::name,
                                         [&](std::size_t row) { return view::Cell{names[row]}; }},
                                        {"k", "K", view::Column::Kind::number,
                                         [](std::size_t) { return view::Cell{"20"}; }}}};
    const View shown{.sections = {{.parts = {table}}}};
    const auto width_of = [](char32_t code) -> std::size_t { return code == U'王' ? 2 : 1; };
    EXPECT_EQ(to_text(shown, {width_of}), "N     K\n王   20\na\uFFFDb  20\n");
}

} // namespace
} // namespace kfactor::test
