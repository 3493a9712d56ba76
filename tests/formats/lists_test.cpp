#include "support.hpp"

namespace kfactor::test {
namespace {

ListedPlayer only_player(const std::string& table) {
    const Roster roster = value_of(read_players_table("players", {document(table).rows}));
    EXPECT_EQ(roster.players.size(), 1) << table;
    return roster.players.at(0);
}

TEST(PlayersTable, TheSurestHeadingCounts) {
    for (const std::string table :
         {"Club,Team,Name,Elo\nOak,B,Ada,1800", "Players\nTeam name,Naam,Rating\nOak,Ada,1800",
          "Team,Rating\nAda,1800", "Name,Team rating,Team id,DWZ,RtgI\nAda,1500,7,1800,1900",
          "Start,Name,RtgN,RtgI,Rtg+/-\n1,Ada,1700,1800,5",
          "rank,name,rating,new_rating,change\n1,Ada,1790,1800,10"}) {
        const ListedPlayer listed = only_player(table);
        EXPECT_EQ(listed.name, "Ada") << table;
        EXPECT_EQ(listed.player.rating, 1800) << table;
        EXPECT_EQ(listed.id, "") << table;
    }
}

constexpr std::string_view go_wall_list = "; EV[Spring]\n; DT[2026-04-11,2026-04-12]\n"
                                          "1 Ash Ida 2d FR 99Aa 32 2+/w3 3+/b0 |10000001\n"
                                          "2 Box Jon 2k FR 99Aa 31 1-/b3 0+\n"
                                          "3 Cob Kay 1d FR 98Bb 30 0= 1-/w0\n";

TEST(WallList, AgreesWithALogOfItsGames) {
    const OptionValues egf{{"system", "egf"}};
    const auto logged = ladder("date,white,black,result,white_rating,black_rating,handicap\n"
                               "2026-04-11,Ash Ida,Box Jon,1-0,2200,1900,3\n"
                               "2026-04-11,Cob Kay,Ash Ida,0-1,2100,2200,0\n",
                               egf);
    const std::string list(go_wall_list);
    const std::string by_rule = "; HA[h0]\n" + edited(edited(list, "/w3", ""), "/b3", "");
    for (const std::string& text : {list, edited(list, " ", "\t"), by_rule}) {
        const auto report = ladder(text, egf);
        ASSERT_EQ(report.players.size(), 3) << text;
        EXPECT_EQ(report.findings.problem_count(), 0);
        for (std::size_t index = 0; index < 3; ++index) {
            EXPECT_EQ(report.players[index].name, logged.players[index].name);
            EXPECT_EQ(report.players[index].new_rating, logged.players[index].new_rating);
        }
    }
}

TEST(WallList, AGameWonByDefaultOrContradictedIsNotRated) {
    const std::string list(go_wall_list);
    EXPECT_EQ(ladder(edited(edited(list, "2+/w3", "2+!w3"), "1-/b3", "1-!b3")).played, 1);
    const auto report = ladder(edited(list, "1-/b3", "1+/b3"));
    EXPECT_EQ(report.played, 1);
    EXPECT_EQ(report.findings.damaged_count(), 1);
}

} // namespace
} // namespace kfactor::test
