#include "formats/lists/fide_list.hpp"
#include "property.hpp"
#include "support.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>
#include <tuple>

namespace kfactor::test {
namespace {

/// A random event, written out in three ways, and what a reader must find in it.
struct Sample {
    std::string pgn;
    std::string csv = "date,round,white,black,result,WhiteFideId,BlackFideId,WhiteElo,BlackElo\n";
    std::vector<std::string> trf_lines;
    std::map<std::string, std::pair<int, double>> records; ///< Games and points, by id.
    Findings::Counts skipped;
    int played = 0;

    // Few names for many players, so that most events have namesakes.
    std::vector<std::string> names;

    static std::string id_of(int player) { return std::to_string(101 + player); }
    static int rating_of(int player) { return 1500 + 37 * player; }

    void add_player() {
        const int player = static_cast<int>(names.size());
        names.emplace_back(
            std::array{"Lee, Sam", "Ng, Jo", "Åberg, Li", "Diaz, Al"}[between(0, 3)]);
        trf_lines.push_back(fmt::format("001 {:4} m    {:33} {} NED {:>11}{:21}", player + 1,
                                        names.back(), rating_of(player), id_of(player), ""));
    }

    void add_game(int round, int white, int black) {
        constexpr std::array results{"0-1", "1/2-1/2", "1-0", "+--"};
        const int outcome = between(0, 3);
        const std::string& blacks = black < 0 ? "bye" : names[black];
        const std::string black_id = black < 0 ? "" : id_of(black);
        pgn += fmt::format("[Date \"2026.03.14\"]\n[Round \"{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n"
                           "[Result \"{}\"]\n[WhiteFideId \"{}\"]\n[BlackFideId \"{}\"]\n"
                           "[WhiteElo \"{}\"]\n[BlackElo \"{}\"]\n\n*\n\n",
                           round, names[white], blacks, results[outcome], id_of(white), black_id,
                           rating_of(white), rating_of(black));
        csv += replace_all(fmt::format("2026-03-14|{}|{}|{}|{}|{}|{}|{}|{}\n", round, names[white],
                                       blacks, results[outcome], id_of(white), black_id,
                                       rating_of(white), rating_of(black)),
                           "|", ";");
        trf_lines[white] +=
            fmt::format("  {:04} {} {}", black + 1, black < 0 ? '-' : 'w', "0=1+"[outcome]);
        if (black < 0) {
            ++skipped["bye"];
            return;
        }
        trf_lines[black] += fmt::format("  {:04} b {}", white + 1, "1=0-"[outcome]);
        if (outcome == 3) {
            ++skipped["forfeit"];
            return;
        }
        ++played;
        for (const auto& [player, halves] : {std::pair{white, outcome}, {black, 2 - outcome}}) {
            ++records[id_of(player)].first;
            records[id_of(player)].second += halves / 2.0;
        }
    }

    Sample() {
        csv = replace_all(csv, ",", ";");
        std::vector<int> order(between(2, 9));
        std::iota(order.begin(), order.end(), 0);
        std::ranges::for_each(order, [&](int /*player*/) { add_player(); });
        for (int round = 1, rounds = between(1, 4); round <= rounds; ++round) {
            for (std::size_t place = 1; place < order.size(); ++place) {
                std::swap(order[place], order[between(0, static_cast<int>(place))]);
            }
            for (std::size_t place = 0; place < order.size(); place += 2) {
                add_game(round, order[place], place + 1 < order.size() ? order[place + 1] : -1);
            }
        }
    }

    std::string trf() const {
        return fmt::format("042 2026/03/14\n{}\n", fmt::join(trf_lines, "\n"));
    }
};

void check_every_job(const Sample& sample, const std::string& text, bool has_histories) {
    const OptionValues fide{{"system", "fide"}, {"k", "20"}};
    const TournamentReport event = tournament(text, fide);
    const LadderReport pool = ladder(text, fide);
    RC_ASSERT(event.players.size() == sample.names.size());
    RC_ASSERT(pool.players.size() == sample.records.size());
    RC_ASSERT(event.played == sample.played && std::cmp_equal(pool.played, sample.played));
    RC_ASSERT(event.findings.skipped() == sample.skipped);
    RC_ASSERT(pool.findings.skipped() == sample.skipped);
    for (const Rung& rung : pool.players) {
        const auto [games, score] = sample.records.at(rung.id);
        RC_ASSERT(rung.wins + rung.draws + rung.losses == games);
        RC_ASSERT(rung.wins + rung.draws / 2.0 == score);
        const Standing& standing = *std::ranges::find(event.players, rung.id, &Standing::id);
        RC_ASSERT(standing.totals.played == games && standing.totals.score == score);
        RC_ASSERT(standing.name == rung.name && standing.after.rating == rung.new_rating);
        if (has_histories) {
            OptionValues one = fide;
            one["player"] = rung.id;
            const HistoryReport own = history(text, one);
            RC_ASSERT(own.totals.played == games && own.after.rating == rung.new_rating);
        }
    }
}

// A pool skips the rows that a tournament writes, and must not skip a rule with them.
TEST(Agreement, AMonthOfAPoolIsFidesEventInEveryEdition) {
    EXPECT_TRUE(holds([] {
        const std::string date = fmt::format("{}-11-10", between(2016, 2025));
        std::string log = "date,white,black,result\n";
        for (int game = 0, games = between(1, 40); game < games; ++game) {
            log += fmt::format("{},P{},P{},{}\n", date, game % 2, between(2, 4),
                               std::array{"1-0", "1/2-1/2", "0-1"}[between(0, 2)]);
        }
        std::string players = "name,rating,k\n";
        for (int player = 0; player < 5; ++player) {
            players += fmt::format("P{},{},40\n", player, between(1900, 2800));
        }
        const OptionValues values{{"system", "fide"},
                                  {"speed", between(0, 1) == 0 ? "standard" : "blitz"}};
        const TournamentReport event = value_of(
            rate_tournament(request("tournament", values), document(log), roster_of(players)));
        const LadderReport pool = ladder(log, values, players);
        for (const Rung& rung : pool.players) {
            RC_ASSERT(std::ranges::find(event.players, rung.name, &Standing::name)->after.rating ==
                      rung.new_rating);
        }
    }));
}

TEST(Agreement, PgnTrfAndCsvGiveTheSameInEveryJob) {
    EXPECT_TRUE(holds(
        [] {
            const Sample sample;
            RC_PRE(sample.played > 0);
            check_every_job(sample, sample.pgn, true);
            check_every_job(sample, sample.csv, true);
            check_every_job(sample, sample.trf(), false);
        },
        40));
}

std::string game_with(const std::map<std::string, std::string>& own_tags) {
    std::map<std::string, std::string> tags = own_tags;
    tags.insert({{"Date", "2026.03.01"},
                 {"White", "Ann"},
                 {"Black", "Bob"},
                 {"Result", "1-0"},
                 {"WhiteElo", "1800"},
                 {"BlackElo", "1800"}});
    std::string text;
    for (const auto& [tag, value] : tags) {
        text += fmt::format("[{} \"{}\"]\n", tag, value);
    }
    return text + "\n1-0\n\n";
}

std::string on_lichess(const std::string& event, std::map<std::string, std::string> tags = {}) {
    const std::string link = "https://lichess.org/" + std::string(8, event.front());
    tags.insert({{"Event", event}, {"Site", link}, {"TimeControl", "180+0"}});
    return game_with(tags);
}

/// Ann's rating before and after, and the games played, from each of the three jobs.
std::vector<std::tuple<double, double, int>> anns(const std::string& text, const char* system) {
    const OptionValues values{{"system", system}, {"player", "Ann"}};
    const TournamentReport event = tournament(text, values);
    const Standing& standing = event.players[*event.chosen];
    const Rung rung = ladder(text, values).courses.at(0).rung;
    const HistoryReport own = history(text, values);
    return {{*standing.before.rating, *standing.after.rating, standing.totals.played},
            {rung.rating, rung.new_rating, rung.wins + rung.draws + rung.losses},
            {*own.before.rating, *own.after.rating, own.totals.played}};
}

using testing::_;
using testing::Each;
using testing::FieldsAre;

TEST(Agreement, TheSystemSaysWhichRatingsAndGamesItWants) {
    const std::string tagged = game_with({{"WhiteUSCF", "1200"}, {"BlackUSCF", "1200"}});
    EXPECT_THAT(anns(tagged, "uschess"), Each(FieldsAre(1200, _, 1)));
    EXPECT_THAT(anns(tagged, "fide"), Each(FieldsAre(1800, 1810, 1)));

    const std::string mixed = on_lichess("Rated blitz game", {{"WhiteRatingDiff", "+7"}}) +
                              on_lichess("casual blitz game") + on_lichess("Friday Arena") +
                              on_lichess("Daily Arena", {{"WhiteRatingDiff", "+6"}});
    EXPECT_THAT(anns(mixed, "lichess"), Each(FieldsAre(_, _, 2)));
    EXPECT_THAT(anns(mixed, "elo"), Each(FieldsAre(_, _, 4)));
    EXPECT_THAT(text_of(ladder(mixed).notes), HasSubstr("Casual games are rated with the rest: 2"));
}

TEST(Agreement, ABotCountsHalfOnLichess) {
    const auto human = anns(on_lichess("Rated blitz game"), "lichess");
    const auto bot = anns(on_lichess("Rated blitz game", {{"BlackTitle", "BOT"}}), "lichess");
    for (std::size_t job = 0; job < human.size(); ++job) {
        const auto gain = [&](const auto& all) {
            return std::get<1>(all[job]) - std::get<0>(all[job]);
        };
        EXPECT_GT(gain(bot), 2);
        // A history rounds its estimate, as the site does.
        EXPECT_NEAR(gain(bot), gain(human) / 2, job == 2 ? 0.75 : 1e-9) << job;
    }
}

TEST(Agreement, ALichessLogInCsvIsLikeItsPgn) {
    const HistoryReport report = history(
        "Event,Site,Date,White,Black,Result,WhiteElo,BlackElo,Variant,TimeControl\n"
        "Hourly Blitz Arena,https://lichess.org/a,2026.03.01,mia,a,1-0,1700,1700,Standard,180+0\n"
        "Casual blitz game,https://lichess.org/b,2026.03.02,mia,b,1-0,1700,1700,Standard,180+0\n"
        "Rated Chess960 "
        "game,https://lichess.org/c,2026.03.03,mia,c,1-0,1700,1700,Chess960,180+0\n");
    EXPECT_EQ(report.system->about().name, "lichess");
    EXPECT_EQ(report.source.findings.skipped(),
              (Findings::Counts{{"casual", 1}, {"other speed or variant", 1}}));
}

TEST(Agreement, OnlyFideCutsALongEventIntoMonths) {
    const std::string log =
        "date,event,opponent_rating,result\n2026-01-06,Club,1700,1\n"
        "2026-01-20,Club,1700,1\n2026-02-03,Club,1700,1\n2026-02-17,Club,1700,1\n";
    const OptionValues us{{"system", "uschess"}, {"date", "2026-01-06"}};
    EXPECT_EQ(history(log, {{"system", "uschess"}, {"rating", "1500"}}).after.rating,
              *event("1500", repeated("1700", 4), repeated("1", 4), us).after.rating);
    EXPECT_EQ(history(log, {{"rating", "1500"}}).periods.size(), 2);
}

TEST(WhoIsWho, AnIdJoinsSpellingsAndPartsNamesakes) {
    const std::string games = game_with({{"White", "Polgar,J"}, {"WhiteFideId", "7"}}) +
                              game_with({{"White", "Judit Polgar"}, {"WhiteFideId", "007"}}) +
                              game_with({{"White", "Judit Polgar"}, {"WhiteFideId", "8"}});
    EXPECT_EQ(ladder(games).pool_size, 3);
    EXPECT_EQ(ladder(games, {{"order", "file"}}).pool_size, 3);
    EXPECT_THAT(to_json(ladder(games)), HasSubstr(R"("id":"8")"));
    EXPECT_EQ(history(games, {{"player", "7"}}).totals.played, 2);
    EXPECT_THAT(text_of(tournament(games).notes),
                HasSubstr("More than one player is called \"Judit Polgar\""));
    EXPECT_THAT(error_of(try_tournament(games, {{"player", "Polgar"}})),
                HasSubstr("An id will do too: \"7\" and \"8\""));
    EXPECT_THAT(text_of(ladder(games + game_with({{"WhiteFideId", "8"}})).notes),
                HasSubstr("warning: These have one id"));
}

TEST(WhoIsWho, TwoLinesOfATableAreTwoPlayersEvenWithoutIds) {
    const std::string table =
        "No.\tName\tRtg\t1.Rd\n1\tLee Sam\t2100\t2w1\n2\tLee Sam\t1500\t1b0\n";
    EXPECT_EQ(ladder(table).pool_size, 2);
    EXPECT_EQ(value_of(try_ladder({table, table})).pool_size, 2);
}

TEST(WhoIsWho, TheRosterJoinsTheSameNamesInEveryJob) {
    const std::string log =
        "white;black;result;WhiteFideId\nBobby;Cy;1;\nRobert;Cy;1;\nLee;Cy;1;1\nLee;Cy;1;2\n";
    const std::string players =
        "name;id;rating;aliases\nRobert;;1700;Bobby\nLee;2;1900;\nCy;;1600;";
    const auto event =
        value_of(rate_tournament(request("tournament", {}), document(log), roster_of(players)));
    std::vector<std::pair<std::string, std::optional<double>>> entrants;
    entrants.reserve(event.players.size());
    for (const Standing& standing : event.players) {
        entrants.emplace_back(standing.name, standing.before.rating);
    }
    EXPECT_EQ(entrants,
              (decltype(entrants){{"Robert", 1700}, {"Cy", 1600}, {"Lee", {}}, {"Lee", 1900}}));
    EXPECT_EQ(ladder(log, {}, players).pool_size, 4);
}

TEST(WhoIsWho, LastWeeksListStartsThisWeek) {
    const std::string list = to_csv(ladder("winner,loser\nAnn,Bob\n"));
    const LadderReport report = ladder("white,black,result\nAnn,Bob,=\n", {}, list);
    EXPECT_EQ(report.players.at(0).rating, 1510);
    EXPECT_TRUE(report.players.at(0).provisional);
}

TEST(WhoIsWho, ReadersKeepTitleFederationAndSex) {
    const Profile ada{"WIM", "NED", Sex::female};
    const std::string trf = fmt::format("001    1 w wm {:33} 2100 NED          11\n", "Rook, Ada");
    EXPECT_THAT(to_csv(tournament(trf)), HasSubstr(",WIM,NED,female,,"));
    EXPECT_EQ(tournament("No.\t\tName\tRtg\tFED\tsex\t1.Rd\n1\tWIM\tRook Ada\t2100\tNED\tw\t2w1\n")
                  .players.at(0)
                  .profile,
              ada);
    EXPECT_EQ(tournament("No. Name Rtg FED sex 1.Rd\n1 WIM Rook Ada 2100 NED w 2w1\n")
                  .players.at(0)
                  .profile,
              ada);
    EXPECT_EQ(tournament(game_with({{"WhiteTitle", "GM"}})).players.at(0).profile.title, "GM");

    Roster roster;
    const PlayerFilter everybody;
    detail::FideListReader reader(everybody, roster);
    reader.feed("ID Number Name      Fed Sex Tit WTit MAR26 K\n11        Rook, Ada NED F       WIM "
                " 2100  20\n");
    EXPECT_EQ(roster.players.at(0).profile, ada);

    const Request from_file = request("event", {});
    for (const char* name : {"card.txt", "fide-page.txt"}) {
        const EventReport card = value_of(rate_event(from_file, document(example(name))));
        EXPECT_EQ(card.rows.at(0).game.against.profile, (Profile{"FM", "FID"})) << name;
    }
}

} // namespace
} // namespace kfactor::test
