#include "formats/game_facts.hpp"
#include "support.hpp"

#include <kfactor/io/files.hpp>

namespace kfactor::test {
namespace {

/// With apostrophes for quotes.
std::string site_json(const std::string& text) {
    return replace_all(text, "'", "\"");
}

/// Mia has White on 1 January 2026, at 12:15:00 and some milliseconds.
std::string lichess_line(const std::string& id, const std::string& fields,
                         const std::string& black = "'user':{'name':'Tom'},'rating':1600",
                         const std::string& white = "") {
    return site_json("{'id':'" + id +
                     "','speed':'blitz','perf':'blitz','createdAt':1767269700999," + fields +
                     ",'players':{'white':{'user':{'name':'Mia'},'rating':1620" + white +
                     "},'black':{" + black + "}},'moves':'e4 e5','clocks':[1,[2],{'a':']'}]}\n");
}

std::string chesscom_object(int number, const std::string& white, const std::string& black,
                            const std::string& fields = "") {
    return site_json(
        "{'url':'https://www.chess.com/game/live/" + std::to_string(number) + "'," + fields +
        "'time_control':'600','end_time':" + std::to_string(1767268800 + 900 * number) +
        ",'time_class':'rapid','rules':'chess','white':{'rating':1500,'result':'" + white +
        "','username':'Mia'},'black':{'rating':1490,'result':'" + black + "','username':'Tom'}}");
}

std::string month_of(const std::string& games) {
    return "{\"games\":[" + games + "]}";
}

GameList site_list(const std::string& text, const io::Options& options = {}) {
    Document read = value_of(io::read_document("in", text, options));
    return read.pgn ? std::move(*read.pgn) : GameList();
}

/// Each game's result for White, or why it is on no list; then the lines of any problems.
std::string site_results(const std::string& text, const io::Options& options = {}) {
    const GameList list = site_list(text, options);
    std::string results;
    for (const GameRecord& game : list.games()) {
        results += why_unlisted(game).empty()
                       ? show_result({.score = game.result.white, .status = game.result.status})
                       : std::string(why_unlisted(game));
        results += ' ';
    }
    for (const Problem& problem : list.findings.problems()) {
        results += "!" + std::to_string(problem.line);
    }
    return results;
}

std::string site_pgn(const std::string& tags) {
    return site_json("[White 'Mia'] [Black 'Tom'] [Result '1-0'] " + tags + "\n\n1. e4 1-0\n\n");
}

constexpr const char* mated = "'status':'mate','winner':'white'";

TEST(SiteJson, LichessResults) {
    std::string text;
    for (const char* fields :
         {mated, "'status':'resign','winner':'black'", "'status':'outoftime'", "'status':'started'",
          "'status':'aborted'", "'status':'noStart','winner':'white'", "'status':'unknownFinish'",
          "'status':'draw','rated':false", "'status':'mate'"}) {
        text += lichess_line("abcdefgh", fields);
    }
    EXPECT_EQ(site_results(text), "1 0 ½ ? ? 1 ? casual !9");
}

TEST(SiteJson, WhoIsNobodyToRate) {
    const std::string text =
        lichess_line("aaaaaaa1", mated, "'aiLevel':3") + lichess_line("aaaaaaa2", mated, "") +
        lichess_line("aaaaaaa3", "'rated':false,'status':'draw'") + lichess_line("aaaaaaa4", mated);
    EXPECT_EQ(site_results(text), "computer anonymous casual 1 ");
    EXPECT_EQ(ladder(text).findings.skipped(),
              (Findings::Counts{{"anonymous", 1}, {"computer", 1}}));
    const std::string unmoved =
        lichess_line("aaaaaaa5", "'status':'draw'", "'user':{'name':'Eva'}", ",'ratingDiff':0");
    EXPECT_EQ(site_results(text + unmoved), "computer anonymous casual no rating change ½ ");
    EXPECT_EQ(site_results(
                  chesscom_object(1, "win", "resigned", R"('pgn':'[Event \'Play vs Coach\']',)")),
              "coach ");
}

TEST(SiteJson, LichessFields) {
    const GameList list = site_list(lichess_line(
        "abcdefgh",
        "'status':'draw','variant':'kingOfTheHill','clock':{'initial':480,'increment':2},"
        "'arenaTour':{'id':'x','name':'Hill Arena'},'opening':{'name':'Sicilian Defense: Closed'}",
        "'user':{'name':'Maia','title':'BOT'},'rating':1500,'provisional':true,'ratingDiff':-3"));
    ASSERT_EQ(list.size(), 1);
    const GameRecord game = list[0];
    EXPECT_EQ(game.when, (Moment{{2026, 1, 1}, 12 * 3600 + 15 * 60}));
    EXPECT_EQ(variant_of(game), variant_of({.variant = "King of the Hill"}));
    EXPECT_EQ(timing_of(game).named, Speed::blitz);
    EXPECT_EQ(timing_of(game).base, 480);
    EXPECT_EQ(named_event_of(game), "Hill Arena");
    EXPECT_EQ(opening_family(game), "Sicilian Defense");
    EXPECT_EQ(game.black_change, "-3");
    EXPECT_TRUE(game.black_is_bot && game.black_provisional && !game.white_provisional);
}

TEST(SiteJson, AnyFramingAndAnyChunks) {
    const std::string one =
        chesscom_object(1, "win", "checkmated",
                        R"('pgn':'[ECO \'C60\']\n\n)" + std::string(400, 'x') + R"( {[\\\'\\',)");
    const std::string two = chesscom_object(2, "50move", "50move");
    const std::vector<std::string> texts{
        month_of(one + "," + two), month_of("") + month_of(one) + month_of("") + month_of(two),
        "[\n" + one + ",\n" + two + "\n]", one + "\r\n\uFEFF" + two + "\r\n",
        "[" + month_of(one) + "," + month_of(two) + "]"};
    for (const std::string& text : texts) {
        EXPECT_EQ(site_results(text), "1 ½ ") << text;
        EXPECT_TRUE(value_of(text_document("in", text)).pgn);
        GameList list;
        PgnScanner scanner(list);
        std::string twice = text;
        for (const char c : twice.append(3000, ' ').append(text)) {
            scanner.feed({&c, 1});
        }
        scanner.finish();
        ASSERT_EQ(list.size(), 4);
        EXPECT_EQ(opening_family(list[2]), "Ruy Lopez");
    }
    EXPECT_TRUE(value_of(text_document("in", month_of(""))).pgn);
    EXPECT_EQ(site_results(month_of("")), "");
}

TEST(SiteJson, WhatIsCutShortIsReportedAndTheRestKept) {
    const std::string line = lichess_line("abcdefgh", mated);
    for (std::size_t size = 1; size + 1 < line.size(); ++size) {
        const std::string start = line + line.substr(0, size);
        EXPECT_EQ(site_results(start), "1 !2") << size;
        EXPECT_EQ(site_results(start + '\n' += line), "1 1 !2") << size;
    }
    EXPECT_EQ(site_results("{\"games\":[" + chesscom_object(1, "timeout", "win") + ","), "0 !1");
}

TEST(SiteJson, RepliesWithoutGamesSayWhatToFetch) {
    const auto refusal = [](const std::string& text) {
        return error_of(try_tournament(site_json(text)));
    };
    EXPECT_THAT(refusal("{'error':'Not found'}"), HasSubstr("lichess.org/api/games/user"));
    EXPECT_THAT(refusal("{'code':0,'message':'No such user'}"), HasSubstr("No such user"));
    EXPECT_THAT(refusal("{'archives':['https://api.chess.com/pub/player/mia/games/2026/01']}"),
                HasSubstr("list of a player's months"));
    EXPECT_EQ(site_results(site_json("{'code':0,'message':'Busy'}\n") +
                           month_of(chesscom_object(1, "win", "resigned"))),
              "1 !1");
}

TEST(SiteJson, ChoosesByFieldAndByPlayers) {
    const std::string text =
        lichess_line("aaaaaaa1", mated) +
        lichess_line("aaaaaaa2", "'status':'draw'", "'user':{'name':'Eva'}") +
        lichess_line("aaaaaaa3", "'status':'started'", "'user':{'name':'Ben'}");
    EXPECT_EQ(site_results(text, {.where = {{"players.black.user.name", "eva"}}}), "½ ");
    EXPECT_EQ(site_results(text, {.player = "Tom", .players = {"Ben"}}), "1 ? ");
}

TEST(SiteJson, AGameIsTheSameInPgn) {
    const auto report = value_of(try_ladder(
        {lichess_line("abcdefgh", mated), month_of(chesscom_object(1, "win", "resigned")),
         site_pgn("[Site 'https://lichess.org/abcdefgh'] [UTCDate '2026.01.01'] "
                  "[UTCTime '12:15:00']") +
             site_pgn("[Site 'Chess.com'] [UTCDate '2025.12.31'] [UTCTime '23:59:00'] "
                      "[EndDate '2026.01.01'] [EndTime '12:15:00'] "
                      "[Link 'https://www.chess.com/live/game/1']")}));
    EXPECT_EQ(report.findings.skipped(), (Findings::Counts{{"duplicate", 2}}));
}

TEST(SitePgn, ATableOfItsTagsHasCasualGamesToo) {
    const auto report = ladder("Event,Site,White,Black,Result\n"
                               "Casual Blitz game,https://lichess.org/aaaaaaa1,Mia,Tom,1-0\n"
                               "Rated Blitz game,https://lichess.org/aaaaaaa2,Mia,Tom,0-1\n",
                               {{"system", "lichess"}});
    EXPECT_EQ(report.findings.skipped(), (Findings::Counts{{"casual", 1}}));
}

TEST(SitePgn, TenMinutesWereBlitzOnChessCom) {
    const std::string tags = "[Site 'Chess.com'] [Event 'Live Chess'] [TimeControl '600'] ";
    const GameList list =
        site_list(site_pgn(tags + "[Date '2020.09.09']") + site_pgn(tags + "[Date '2020.09.10']"));
    EXPECT_EQ(timing_of(list[0]).named, Speed::blitz);
    EXPECT_EQ(timing_of(list[1]).named, std::nullopt);
    EXPECT_EQ(named_event_of(list[0]), "");
}

TEST(SitePgn, TheDownloadKeepsItsOrderPastCaliforniasMidnight) {
    std::string text;
    for (const std::string time : {"15:00:00", "23:00:00", "0:30:00", "4:00:00", "10:00:00"}) {
        text += site_pgn("[Site 'Chess.com'] [Date '2018.09.21'] [EndTime '" + time + " PDT']");
    }
    const GameList list = site_list(text);
    for (std::size_t index = 1; index < 5; ++index) {
        EXPECT_LT(list[index - 1].when, list[index].when);
        EXPECT_EQ(list[index].when.date, (Date{2018, 9, 21}));
    }
}

TEST(Openings, AFamilyHasOneSpelling) {
    for (const auto& [family, name, address, code] : std::vector<std::array<std::string, 4>>{
             {"Sicilian Defense", "Sicilian Najdorf", "Closed-Sicilian-Defense-2...e6", "B99"},
             {"Caro-Kann Defense", "Caro-Kann Defence: Advance", "Caro-Kann-Defense-2.d4", "B10"},
             {"Queen's Gambit Declined", "QGD", "Queens-Gambit-Declined-Modern-Variation", "D37"},
             {"Grünfeld Defense", "Grünfeld Defense, Exchange", "Grunfeld-Defense", "D85"},
             {"Italian Game", "Italian Game: Giuoco Piano", "Giuoco-Piano-Game...5.c3", "C53"},
             {"Bird Opening", "Bird Opening: Dutch Variation", "Birds-Opening", "A03"},
             {"Ruy Lopez", "Ruy Lopez: Closed", "Ruy-Lopez-Opening-Morphy-Defense", "C60"},
             {"", "?", "Undefined", "A00"}}) {
        for (const std::string& tag :
             {"[Opening \"" + name + "\"]", "[ECO \"" + code + "\"]",
              "[ECOUrl \"https://www.chess.com/openings/" + address + "\"]"}) {
            EXPECT_EQ(opening_family(site_list(tag + site_pgn(""))[0]), family) << tag;
        }
    }
}

TEST(SiteWords, CountInAFlatTableWhereTheirSideIsKnown) {
    const std::string rows =
        "\nMia,Tom,win\nTom,Mia,abandoned\nMia,Eva,checkmated\nEva,Mia,50move\n";
    for (const std::string header : {"white,black,white_result", "player,opponent,result"}) {
        EXPECT_EQ(new_ratings(tournament(header + rows, {{"system", "elo"}})),
                  new_ratings(tournament("white,black,result\nMia,Tom,1-0\nTom,Mia,0-1\nMia,Eva,0-1"
                                         "\nEva,Mia,1/2-1/2\n",
                                         {{"system", "elo"}})));
    }
    EXPECT_THAT(error_of(try_tournament("white,black,result" + rows)),
                testing::AllOf(HasSubstr("checkmated=loss"), HasSubstr("abandoned=loss")));
}

} // namespace
} // namespace kfactor::test
