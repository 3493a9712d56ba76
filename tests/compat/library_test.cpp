// Calls the library as docs/library.md says, and uses no more than it and the examples show. All
// games are between equals, so a win is worth half of K.

#include <kfactor/io/files.hpp>
#include <kfactor/io/zip.hpp>
#include <kfactor/kfactor.hpp>

#include <gmock/gmock.h>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using kfactor::Score;
using testing::HasSubstr;

constexpr kfactor::Date day{2026, 6, 15};

constexpr std::string_view one_game = R"([Event "Match"]
[Date "2026.05.02"]
[White "Ann"]
[Black "Bob"]
[Result "1-0"]
[WhiteElo "1800"]
[BlackElo "1800"]

1. e4 1-0
)";

kfactor::Request request_of_today() {
    kfactor::Request request;
    request.today = day;
    return request;
}

kfactor::Request typed(std::string_view command, const kfactor::OptionValues& values) {
    return kfactor::read_request(command, values, day).value();
}

std::filesystem::path example_file(const std::string& name) {
    return KFACTOR_SOURCE "/examples/data/" + name;
}

/// The report's main table, as the cells under one key.
template <class Report>
std::vector<kfactor::lines::Value> column_of(const Report& report, std::string_view key) {
    std::vector<kfactor::lines::Value> cells;
    kfactor::lines::each(report, [&](const auto& line) {
        for (const auto& field : line) {
            if (field.key == key) {
                cells.push_back(field.value);
            }
        }
    });
    return cells;
}

template <class... Value>
auto cells_are(Value... values) {
    return testing::ElementsAre(kfactor::lines::Value(values)...);
}

template <class Report>
void expect_in_every_form(const Report& report, const std::string& text) {
    EXPECT_THAT(kfactor::to_json(report), HasSubstr(text));
    EXPECT_THAT(kfactor::to_csv(report), HasSubstr(text));
    const auto view = kfactor::view_of(report);
    EXPECT_THAT(kfactor::to_text(view), HasSubstr(text));
    EXPECT_THAT(kfactor::to_html(view), HasSubstr(text));
    EXPECT_THAT(kfactor::to_markdown(view), HasSubstr(text));
    EXPECT_THAT(kfactor::io::zipped(kfactor::to_workbook(view).value()).value(),
                HasSubstr("xl/worksheets/sheet1.xml"));
}

TEST(Library, RatesTypedGames) {
    expect_in_every_form(
        kfactor::rate_game(
            typed("game", {{"rating", "1800"}, {"opponent", "1800"}, {"result", "win"}}))
            .value(),
        "1810");

    kfactor::Request request;
    request.system = kfactor::find_system("fide");
    request.date = day;
    request.player.rating = 1800;
    request.games = {{1800, Score::win}, {1800, Score::draw}};
    const kfactor::EventReport event = kfactor::rate_event(request).value();
    EXPECT_EQ(event.after.rating, 1810);
    EXPECT_EQ(kfactor::show_change(*event.change), "+10.00");
    expect_in_every_form(event, "1810");
}

TEST(Library, FindsK) {
    const kfactor::KReport report =
        kfactor::find_k(typed("k", {{"rating", "1650"}, {"games", "12"}})).value();
    EXPECT_THAT(column_of(report, "k"), cells_are(40.0));
    expect_in_every_form(report, "30 rated games");
}

TEST(Library, FindsNorms) {
    const kfactor::NormReport of_games =
        kfactor::find_norms(
            typed("norm", {{"federation", "GER"}, {"opponents", "2500,2500"}, {"results", "1,0"}}))
            .value();
    expect_in_every_form(of_games, "2500");

    const kfactor::Document card =
        kfactor::io::open_document(example_file("norm-card.txt")).value();
    expect_in_every_form(kfactor::find_norms(request_of_today(), card).value(), "GM");
}

TEST(Library, MakesDocumentsWithoutOpeningFiles) {
    ASSERT_EQ(kfactor::sniff(one_game).kind, kfactor::Shape::Kind::pgn);
    kfactor::GameList games;
    kfactor::PgnScanner scanner(games);
    scanner.feed(one_game);
    scanner.finish();
    const kfactor::Document pgn = kfactor::pgn_document("match", std::move(games)).value();
    const kfactor::TournamentReport match =
        kfactor::rate_tournament(request_of_today(), pgn).value();
    EXPECT_THAT(column_of(match, "new_rating"), cells_are(1810.0, 1790.0));
    expect_in_every_form(match, "1790");

    const kfactor::Rows rows{{1, {"date", "opponent_rating", "result"}},
                             {2, {"2026-05-02", "1800", "1"}}};
    const kfactor::Document log = kfactor::table_document("log", {rows}).value();
    expect_in_every_form(kfactor::rate_history(typed("history", {{"rating", "1800"}}), log).value(),
                         "1810");

    const kfactor::Document page =
        kfactor::text_document("page", "Standard Ratings April 2026\n"
                                       "Total change: 10.00\n"
                                       "Weekend\n"
                                       "Sometown FID 2026-03-07 2026-03-08\n"
                                       "Rc\tRo\t\t\t\tw\tn\tchg\tK\tK*chg\n"
                                       "1800\t1800\t\t\t\t1.00\t1\t0.50\t20\t10.00\n\n"
                                       "File, Kai\n"
                                       "1800\tFID\t1.00\t1\t0.50\t20\t10.00\n")
            .value();
    EXPECT_EQ(kfactor::rate_event(request_of_today(), page).value().after.rating, 1810);
}

TEST(Library, OpensFilesWithOptions) {
    kfactor::io::Options options;
    options.encoding = "windows-1251";
    const kfactor::Document document =
        kfactor::io::read_document("games.csv", "white,black,result\n\xDF\xED,Bob,1-0\n", options)
            .value();
    auto ladder = kfactor::Ladder::start(request_of_today()).value();
    ASSERT_TRUE(ladder.add_document(document));
    const kfactor::LadderReport report = std::move(ladder).finish().value();
    EXPECT_THAT(column_of(report, "name"), cells_are("Ян", "Bob"));
    expect_in_every_form(report, "1490");

    options.player = "Cy";
    const std::string two_games =
        std::string(one_game) + "\n[White \"Cy\"]\n[Black \"Di\"]\n[Result \"1-0\"]\n\n1-0\n";
    const kfactor::Document of_cy = kfactor::io::read_document("a.pgn", two_games, options).value();
    EXPECT_THAT(column_of(kfactor::rate_tournament(request_of_today(), of_cy).value(), "name"),
                cells_are("Cy", "Di"));

    EXPECT_THAT(to_string(kfactor::io::open_document(example_file("missing.csv")).error()),
                HasSubstr("missing.csv"));
}

TEST(Library, TakesATableOfPlayers) {
    const kfactor::RosterSource players = kfactor::io::roster_file(example_file("players.csv"));
    const kfactor::Document draw =
        kfactor::io::read_document("games.csv", "white,black,result\nAda,Björn,0.5\n").value();
    const auto report = kfactor::rate_tournament(request_of_today(), draw, players).value();
    EXPECT_THAT(column_of(report, "rating"), cells_are(2100.0, 1980.0));
}

TEST(Library, StreamsFilesIntoALadderOrAFit) {
    const std::vector<std::filesystem::path> paths{example_file("club.csv")};
    kfactor::io::Options options;
    options.threads = 2;
    auto ladder = kfactor::Ladder::start(request_of_today()).value();
    ASSERT_TRUE(kfactor::io::feed_ladder(ladder, paths, options));
    EXPECT_THAT(column_of(std::move(ladder).finish().value(), "played"),
                cells_are(3.0, 3.0, 3.0, 3.0));

    const auto read = [&](kfactor::Ladder& pool) {
        return kfactor::io::feed_ladder(pool, paths, options);
    };
    const kfactor::FitReport fit = kfactor::fit_pool(request_of_today(), read).value();
    EXPECT_EQ(column_of(fit, "name").at(0), kfactor::lines::Value("Ada")); // 2½ of 3
    expect_in_every_form(fit, "Céline");

    options.progress = [](auto) { throw std::runtime_error("no more"); };
    EXPECT_THAT(to_string(kfactor::fit_pool(request_of_today(), read).error()),
                HasSubstr("no more"));
}

TEST(Library, AnswersJsonMessages) {
    const std::string message = R"({"command": "event",
        "options": {"rating": 1800, "opponents": [1800, 1800], "results": "1 ½"},
        "today": {"year": 2026, "month": 6, "day": 15}, "parts": ["report"]})";
    kfactor::dispatch::Door door;
    EXPECT_THAT(door.answer(message), testing::ContainsRegex("\"new_rating\": ?1810"));
    EXPECT_EQ(kfactor::dispatch::answer(message), door.answer(message));
    EXPECT_FALSE(door.feed(one_game));
}

} // namespace
