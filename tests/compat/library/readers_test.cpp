// The readers of release 1.0.

#include "inputs.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace {

using namespace kfactor;
using testing::ElementsAre;
using testing::HasSubstr;

class WhiteNames final : public GameSink {
public:
    void add(const GameRecord& game) override {
        names.emplace_back(game.white);
        findings.leave_out("seen");
    }

    std::vector<std::string> names;
};

TEST(Release1Readers, PgnReachesAUsersSink) {
    WhiteNames sink;
    PgnScanner scanner(sink);
    scanner.feed(compat::one_game.substr(0, 20));
    scanner.feed(compat::one_game.substr(20));
    EXPECT_TRUE(scanner.finish());
    EXPECT_EQ(scanner.lines(), 9U);
    const WhiteNames moved = std::move(sink);
    EXPECT_THAT(moved.names, ElementsAre("Ann"));
    EXPECT_EQ(moved.findings.skipped().at("seen"), 1U);
}

TEST(Release1Readers, AGameListKeepsOnePlayersGames) {
    GameList games("Bob");
    compat::scan(compat::one_game, games);
    games.add({.white = "Cy", .black = "Di"});
    ASSERT_EQ(games.games().size(), 1U);
    EXPECT_EQ(games.games().front().black_rating, 1800);
    EXPECT_FALSE(games.overflowed());
}

TEST(Release1Readers, Documents) {
    EXPECT_EQ(sniff(compat::one_game).kind, Shape::Kind::pgn);
    const Shape shape = sniff("white;black;result\nAnn;Bob;1-0\n");
    EXPECT_EQ(shape.kind, Shape::Kind::delimited);
    EXPECT_EQ(shape.separator, ';');
    const Document text = text_document("pasted", "a\tb\nc").value();
    EXPECT_TRUE(text.pasted);
    EXPECT_THAT(text.rows.at(0).cells, ElementsAre("a", "b"));
    EXPECT_FALSE(commands_for(text));
    EXPECT_THAT(commands_for(compat::one_game_document()).value(), testing::Contains("ladder"));
}

TEST(Release1Readers, APlayersTable) {
    const Rows rows{{1, {"name", "rating"}}, {2, {"Ann", "1900"}}};
    const Roster roster = read_players_table("players.csv", {rows}).value();
    EXPECT_EQ(roster.players.at(0).name, "Ann");
    EXPECT_EQ(roster.players.at(0).player.rating, 1900);
}

TEST(Release1Readers, FidesListAsText) {
    const PlayerFilter everybody;
    Roster roster;
    FideListReader reader(everybody, roster);
    reader.feed("ID Number      Name                Fed Sex Tit  SRtng SGm SK RRtng RGm Rk "
                "BRtng BGm BK B-day Flag\n");
    reader.feed("1001           Rook, Ada           FID M        2100  0   20 2050  0   20 "
                "             1990      \n");
    reader.finish();
    EXPECT_EQ(roster.players.at(0).id, "1001");
    EXPECT_EQ(roster.players.at(0).lists.value()[1].rating, 2050);
}

TEST(Release1Readers, FidesListAsXml) {
    const std::vector<Entrant> entrants{{"Rook, Ada", "1001"}};
    const PlayerFilter filter(entrants);
    EXPECT_TRUE(filter.wants("1001", "Rook, Ada"));
    EXPECT_FALSE(filter.wants("1002", "Pin, Ivo"));

    Roster roster;
    FideXmlReader reader(filter, roster);
    std::string kept =
        reader.thin_out("<player><fideid>1001</fideid><name>Rook, Ada</name></player>"
                        "<player><fideid>1002</fideid><name>Pin, Ivo</name></player>");
    kept += reader.thin_out("");
    EXPECT_THAT(kept, AllOf(HasSubstr("Rook"), Not(HasSubstr("Pin"))));
    reader.element("fideid", "1001", 1);
    reader.element("name", "Rook, Ada", 1);
    reader.element("rating", "2100", 1);
    reader.element("player", "", 1);
    EXPECT_EQ(roster.players.at(0).player.rating, 2100);
}

} // namespace
