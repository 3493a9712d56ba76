#include "io/opening.hpp"
#include "support.hpp"

namespace kfactor::test {
namespace {

/// With apostrophes for quotes.
Result<Document> json_file(const std::string& text) {
    return io::read_document("in", replace_all(text, "'", "\""));
}

std::string json_rows(const std::string& text) {
    return replace_all(shown(json_file(text)), "\t", ",");
}

std::string json_notes(const std::string& text) {
    return text_of(value_of(json_file(text)).notes);
}

/// With two games in place of "@1" and "@2".
std::string with_games(const std::string& text) {
    return replace_all(replace_all(text, "@1", "{'winner':'Ann','loser':'Bob'}"), "@2",
                       "{'loser':'Cy','winner':'Bob'}");
}

TEST(JsonDocument, FindsTheGamesWhereverTheyStand) {
    for (const std::string& text : std::vector<std::string>{
             "[@1,null,@2]", "[[@1],[],[@2]]", "{'a':{'b':{'c':[@1,@2]}},'name':'Cup','id':7}",
             ("{'players':[{'name':'Ann','score':1},{'name':'Bob','score':1},{'name':'Cy','score':"
              "0}"
              "],"
              "'log':[@1,@2]}"),
             "[{'node':@1},{'node':@2}]", "```json\n[@1, // late\n@2]\n```", "@1 @2",
             "{'games':[@1]}\n{'games':[@2]}\n", "[['winner','loser'],['Ann','Bob'],['Bob','Cy']]",
             "{'columns':['winner','loser'],'data':[['Ann','Bob'],['Bob','Cy']]}"}) {
        EXPECT_EQ(json_rows(with_games(text)), "winner,loser\nAnn,Bob\nBob,Cy\n") << text;
    }
    EXPECT_EQ(json_rows(with_games("{'games':{'x':@1,'y':@2}}")),
              "winner,loser,key\nAnn,Bob,x\nBob,Cy,y\n");
    EXPECT_EQ(json_rows(with_games("@1")), "winner,loser\nAnn,Bob\n");
}

TEST(JsonDocument, MayHaveAKeyForEachColumn) {
    for (const char* text :
         {"{'white':['Ann','Bob'],'black':['Bob','Cy'],'result':[1,0]}",
          "{'white':{'0':'Ann','1':'Bob'},'black':{'0':'Bob','1':'Cy'},'result':{'0':1,'1':0}}"}) {
        EXPECT_EQ(json_rows(text), "white,black,result\nAnn,Bob,1\nBob,Cy,0\n");
    }
}

TEST(JsonDocument, AGroupGivesItsGamesItsDateAndNotItsWinner) {
    const auto document = io::open_document(fixture("evenings.json"));
    ASSERT_EQ(replace_all(shown(document), "\t", ","),
              "white,black,result,date,group.winner\nCy,Ann,1-0,2026-03-11,Cy\n"
              "Ann,Bob,1-0,2026-03-04,Ann\nBob,Cy,0-1,2026-03-05,Ann\n");
    EXPECT_EQ(text_of(document->notes),
              "The games are taken from \"evenings.games\" of the JSON.\n");
    EXPECT_EQ(json_rows(with_games("{'2026-03-04':[@1],'2026-03-11':[@2]}")),
              "winner,loser,date\nAnn,Bob,2026-03-04\nBob,Cy,2026-03-11\n");
    EXPECT_EQ(json_rows(with_games("{'rounds':[{'name':'2','x':[@1]},{'name':'1','x':[@2]}]}")),
              "winner,loser,round\nAnn,Bob,2\nBob,Cy,1\n");
    EXPECT_EQ(json_rows("{'player':'Ann','log':[{'opponent':'Bob','result':1}]}"),
              "opponent,result,player\nBob,1,Ann\n");
}

TEST(JsonDocument, WarnsOfWhatItJoinsOrLeaves) {
    EXPECT_THAT(json_notes(with_games("{'played':[@1],'deleted':[@2]}")),
                HasSubstr("warning: The games under \"deleted\" and \"played\" are read as one"));
    EXPECT_THAT(json_notes(with_games("{'games':[@1],'old':[{'home':'A','away':'B','result':1}]}")),
                HasSubstr("warning: The JSON seems to have games in \"old\" too"));
    EXPECT_THAT(json_notes(with_games("[@1,\n'Cy beat Ann']")),
                HasSubstr("warning: A value on line 2 is not laid out as the games"));
    EXPECT_THAT(json_notes("[{'winner':'A','loser':'B','clocks':[" + times("1,", 50) + "1]}]"),
                HasSubstr("not read: \"clocks\""));
}

TEST(JsonDocument, KeepsEveryPlayerOfAGame) {
    for (const std::string list : {"players", "entries"}) {
        std::string game = "{'" + list + "':[";
        for (int place = 1; place <= 30; ++place) {
            game += "{'name':'N" + std::to_string(place) + "','place':" + std::to_string(place) +
                    (place < 30 ? "}," : "}]}\n");
        }
        for (const std::string& text : {"[" + game + "]", game + game}) {
            const auto report = ladder(replace_all(text, "'", "\""));
            EXPECT_EQ(report.players.size(), 30) << list;
        }
    }
}

TEST(JsonDocument, ReadsListsOfSidesUnderAnyName) {
    for (const std::string game :
         {"{'teams':[{'members':['A','B'],'score':3},{'members':['C','D'],'score':1}]}",
          "{'teams':[['C','D'],['A','B']],'score':[1,3]}",
          "{'team1':['A','B'],'team2':['C','D'],'score1':3,'score2':1}",
          "{'winners':['A','B'],'losers':['C','D']}"}) {
        const auto report = ladder(replace_all("[" + game + "]", "'", "\""), {{"teams", "on"}});
        EXPECT_EQ(report.players.size(), 4) << game;
        EXPECT_THAT(text_of(report.notes), Not(HasSubstr("warning"))) << game;
    }
    EXPECT_EQ(json_rows("[{'x':[{'name':'A','won':false},{'name':'B','won':true}]}]"),
              "player.1.name,player.1.score,player.2.name,player.2.score\nA,0,B,1\n");
    EXPECT_EQ(json_rows("[{'ranking':['A','B','C']}]"), "place.1,place.2,place.3\nA,B,C\n");
    EXPECT_EQ(json_rows("[{'x':[{'team1':'A','team2':'B','score':[1,0]},"
                        "{'team1':'B','team2':'C','score':[2,2]}]}]"),
              "team1,team2,score.1,score.2\nA,B,1,0\nB,C,2,2\n");
}

TEST(JsonDocument, SaysWhyItIsRefused) {
    EXPECT_THAT(json_rows(with_games("[\n@1,\n@2,\n]\n\n[]")),
                HasSubstr("line 4: This is not valid"));
    EXPECT_THAT(json_rows(with_games("[\n@1,\n@2")), HasSubstr("line 3: The JSON ends too early"));
    EXPECT_THAT(json_rows("{'matches':[]}"), HasSubstr("holds no list of games"));
    std::string keys;
    for (int key = 0; key < 1000; ++key) {
        keys += "'k" + std::to_string(key) + "':1,";
    }
    for (const std::string& text : {times("[", 101) + times("]", 101), "[{" + keys + "'a':1}]",
                                    "[{'winner':'A','players':[" + times("'B',", 99) + "'A']}]"}) {
        EXPECT_THAT(json_rows(text), HasSubstr("The JSON is past the limit"));
    }
}

TEST(JsonLines, APlayerWhoComesTooLateForAColumnIsNotDropped) {
    const std::string line =
        "{'players':['A','B'],'winner':'A','text':'" + times("x", 2100) + "'}\n";
    const std::string late = "{'players':['A','B','C'],'winner':'C'}\n";
    EXPECT_THAT(json_rows(times(line, 1000) + late), HasSubstr("players.3"));
    EXPECT_THAT(json_rows(times(line, 2100) + late),
                HasSubstr("line 2101: The key \"players.3\" first appears here"));
}

} // namespace
} // namespace kfactor::test
