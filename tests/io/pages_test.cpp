#include "io/opening.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <filesystem>

// Changes are worked out by hand from FIDE's table 8.1.2 at K 20: 100 points ahead expect 0.64,
// and 200 ahead 0.76.
namespace kfactor::test {
namespace {

/// Bars divide the cells.
std::string html_table(std::string_view text) {
    return "<table><tr><td>" + replace_all(replace_all(text, "|", "<td>"), "\n", "\n<tr><td>") +
           "</table>\n";
}

Document web_page(const std::string& body) {
    return value_of(io::read_document("page", "<html><meta charset=utf-8>" + body, {}));
}

TournamentReport page_report(const std::string& body, const OptionValues& values = {}) {
    return value_of(rate_tournament(request("tournament", values), web_page(body)));
}

double change_of(const TournamentReport& report, std::string_view name) {
    const auto player = std::ranges::find(report.players, name, &Standing::name);
    return player == report.players.end() ? -999 : player->change.value_or(-999);
}

constexpr std::string_view swiss_table = "No.|Name|Rtg|1.Rd|2.Rd|Pts.\n"
                                         "1|Ash, Ida|1900|3w1|2b1|2\n2|Box, Jon|1800|4b1|1w0|1\n"
                                         "3|Cob, Kay|1700|1b0|4w1|1\n4|Dew, Lea|1600|2w0|3b0|0";

TEST(WebPage, OtherTablesAreNoPartOfACrosstable) {
    const std::string season = html_table("Name|May|June|Sum\nAsh|9|9|18\nMoss||1|1");
    const std::string prizes = html_table("Place|Who|Euro\n1|Ash, Ida|100\n2|Box, Jon|50");
    const auto report = page_report(season + html_table(swiss_table) + prizes);
    EXPECT_EQ(report.players.size(), 4);
    EXPECT_EQ(report.findings.problem_count(), 0);
    EXPECT_NEAR(change_of(report, "Ash, Ida"), 12, 1e-9);
    EXPECT_EQ(tournament(replace_all("Name|May|June|Sum\nMoss||1|1\n" + std::string(swiss_table),
                                     "|", "\t"))
                  .played,
              4);
}

TEST(WebPage, TablesAreJoinedOnlyUnderOneHeader) {
    const std::string first = html_table("White|Black|Result\nAda|Bob|1-0\nCy|Di|0-1");
    const std::string ranks = html_table("Name|Club|Points\nAda|Bob|1\nDi|Cy|1");
    const auto report = page_report(first + ranks + html_table("white|black|result\nAda|Di|1-0"));
    EXPECT_EQ(report.played, 3);
    EXPECT_EQ(report.findings.problem_count(), 0);

    const auto other = page_report(html_table("Winner|Loser\nEd|Flo") + first);
    EXPECT_EQ(other.played, 2);
    EXPECT_THAT(text_of(other.notes),
                HasSubstr("warning: The table headed \"Winner\" and \"Loser\" holds games too"));
}

TEST(WebPage, AHeaderMayStandInATableOfItsOwn) {
    EXPECT_EQ(page_report(html_table("White|Black|Result") + html_table("Ada|Bob|1-0\nCy|Di|0-1") +
                          html_table("Ada|Di|1-0"))
                  .played,
              3);
}

TEST(WebPage, OneEventInTwoViewsIsRatedOnce) {
    const std::string grid = html_table("No.|Name|Rtg|1|2|3|4\n1|Ash, Ida|1900|*|1|1|\n"
                                        "2|Box, Jon|1800|0|*||1\n3|Cob, Kay|1700|0||*|1\n"
                                        "4|Dew, Lea|1600||0|0|*");
    const std::string last_round = html_table("White|Black|Result\nBox, Jon|Ash, Ida|0-1");
    const auto report = page_report(last_round + grid + html_table(swiss_table));
    EXPECT_EQ(report.played, 4);
    EXPECT_NEAR(change_of(report, "Ash, Ida"), 12, 1e-9);
}

TEST(WebPage, PairingsInAnyLanguage) {
    const std::string rows = "\n1|1||Ash, Ida|1900|0|1 - 0|0||Cob, Kay|1700|3"
                             "\n2|4||Dew, Lea|1600|0|½ - ½|0|FM|Box, Jon|1800|2"
                             "\n3|5||Elm, Max|1500|0|0|||eşlendirilmedi||"
                             "\n4|6||Fir, Ned|1500|0|½|||eşlendirilmedi||"
                             "\n5|7||Gum, Oli|1500|0|1|||bye||";
    for (const std::string header : {"Ms.|No.||İsim|Kuvvet|Puan|Sonuç|Puan||İsim|Kuvvet|No.",
                                     "Ms.|No.||Beyaz|Kuvvet|Puan|Sonuç|Puan||Siyah|Kuvvet|No."}) {
        const auto report =
            page_report(html_table("Yer|Ankara\nTur|5") + html_table(header + rows));
        EXPECT_EQ(report.played, 2) << header;
        EXPECT_NEAR(change_of(report, "Ash, Ida"), 4.8, 1e-9);
        EXPECT_NEAR(change_of(report, "Dew, Lea"), 5.2, 1e-9);
    }
}

TEST(WebPage, SwissChessListsEachRoundInATable) {
    const std::string header = "Tisch|TNr|Teilnehmer|Titel|TWZ|Punkte|-|TNr|Teilnehmer|Titel|TWZ|"
                               "Punkte|Ergebnis|At.\n";
    const auto report =
        page_report(html_table("Rang|Teilnehmer|TWZ|Punkte\n1.|Ash,Ida|1900|2\n2.|Box,Jon|1800|0") +
                    html_table(header + "1|1.|Ash,Ida||1900|(0)|-|2.|Box,Jon||1800|(0)|1 - 0|") +
                    "<h2>Runde 2</h2>" +
                    html_table(header + "1|2.|Box,Jon||1800|(0)|-|1.|Ash,Ida||1900|(1)|0 - 1|"));
    EXPECT_NEAR(change_of(report, "Ash,Ida"), 14.4, 1e-9);
}

TEST(WebPage, ACardInAnyLanguage) {
    const std::string facts = "İsim|Ash, Ida\nUnvan|WCM\nSıra|3\nUlusal kuvvet|1650\n"
                              "Uluslararası kuvvet|1800\nPerformans kuvveti|1900\nPuan|1,5\n"
                              "Ülke|TUR\nFide kodu|6300001\nDoğum yılı|1990";
    const std::string rounds = "Tur|Ms.|No||İsim|Kuvvet|Ülke|Puan|Sonuç|K|kuvvet+/-\n"
                               "1|3|9||Box, Jon|1600|TUR|1|w 1|10|2,4\n"
                               "2|9|-2||eşlendirilmedi|0||0|- 0||\n"
                               "3|2|1|FM|Cob, Kay|1900|GER|2,5|s ½|10|1,4";
    for (const Document& card :
         {web_page(html_table(facts) + html_table(rounds) + html_table("1|Box, Jon|1600|TUR|1")),
          document(replace_all(fmt::format("{}\n\n{}", facts, rounds), "|", "\t"))}) {
        const auto report = value_of(rate_event(request("event", {}), card));
        EXPECT_EQ(report.before.rating, 1800);
        EXPECT_EQ(report.before.birth_year, 1990);
        EXPECT_EQ(report.rows.size(), 3);
        EXPECT_NEAR(report.change.value_or(0), 3.8, 1e-9); // at the card's K of 10
        EXPECT_THAT(text_of(report.notes), HasSubstr("\"Kuvvet\" is taken for the ratings"));
    }
}

TEST(WebPage, AStartingListServesAsPlayers) {
    const std::string path = testing::TempDir() + "starting-list";
    const std::string rows = "\n1|FM|Ash, Ida|77|6300001|TUR|1900|Ankara\n2||Box, Jon|78||GER|0|\n";
    for (const std::string header :
         {"No.||Name|ID|FideID|FED|Rtg|Club/City", "No.||İsim|ID|FideID|Ülke|Kuvvet|Kulüp"}) {
        for (const std::string& text :
             {html_table("Players|2\nName|Open") + html_table(header + rows) + html_table("a|b"),
              replace_all(fmt::format("Players\n{}{}Server © 2026\n", header, rows), "|", "\t")}) {
            std::ofstream(path) << text;
            const Roster roster = value_of(io::roster_file(path, {})(PlayerFilter()));
            ASSERT_EQ(roster.players.size(), 2) << text;
            EXPECT_EQ(roster.findings.problem_count(), 0);
            EXPECT_EQ(roster.players[0].name, "Ash, Ida");
            EXPECT_EQ(roster.players[0].id, "6300001");
            EXPECT_EQ(roster.players[0].player.rating, 1900);
            EXPECT_EQ(roster.players[0].profile.federation, "TUR");
            EXPECT_EQ(roster.players[1].player.rating, std::nullopt);
        }
    }
    std::filesystem::remove(path);
}

TEST(WebPage, SevillaDatesItsEvent) {
    const auto page = [](std::string_view day) {
        return html_table(fmt::format("Lugar||Inicio|{0}\nCiudad|Lima|Fin|{0}", day)) +
               html_table(swiss_table);
    };
    EXPECT_THAT(text_of(page_report(page("3/21/2023")).notes), HasSubstr("rules of 2023-03-21"));
    EXPECT_THAT(text_of(page_report(page("3/4/2023")).notes), HasSubstr("read in two ways"));
    EXPECT_THAT(text_of(page_report(page("3/4/2023"), {{"date-order", "dmy"}}).notes),
                HasSubstr("rules of 2023-04-03"));
}

} // namespace
} // namespace kfactor::test
