#include "cli/program.hpp"
#include "io/opening.hpp"
#include "io/packing.hpp"

namespace kfactor::test {
namespace {

TEST_F(Program, EncodingsAndCompressionMakeNoDifference) {
    for (const char* name : {"open.trf", "club.csv", "match.pgn"}) {
        write("in", example(name));
        const std::string expected = run("tournament in --format csv").out;
        EXPECT_THAT(expected, HasSubstr("Björn"));
        for (const char* filter : {"iconv -f utf-8 -t utf-16", "iconv -f utf-8 -t cp1252",
                                   "sed '1s/^/\\xEF\\xBB\\xBF/; s/$/\\r/'",
                                   "sed 's/ö/o\\xCC\\x88/'", "gzip", "bzip2", "xz", "zstd"}) {
            EXPECT_EQ(shell(filter + std::string(" <in | kfactor tournament - --format csv")).out,
                      expected)
                << name << ": " << filter;
        }
    }
}

TEST_F(Program, EveryStreamOfACompressedFileIsReadOrRefused) {
    write("a", "white,black,result\nAnn,Bob,1-0\n");
    write("b", "Bob,Cy,1-0\n");
    for (const std::string packer : {"gzip", "bzip2", "xz", "zstd"}) {
        shell("pack=" + packer +
              "; $pack <a >a.z; $pack <b >b.z; cat a.z b.z >whole;"
              "{ cat a.z; printf x; tail -c +2 b.z; } >damaged; head -c -3 whole >short");
        EXPECT_EQ(json_of("ladder whole")["played"], 2) << packer;
        EXPECT_THAT(run("ladder damaged").err, HasSubstr("cannot be read to its end")) << packer;
        EXPECT_THAT(run("ladder short").err, HasSubstr("cannot be read to its end")) << packer;
    }
}

TEST_F(Program, OnlyAFileThatLadderStreamsIsSentThere) {
    write("log", "white,black,result\n" + times("a,b,1\n", 500'001));
    EXPECT_THAT(run("tournament log").err, HasSubstr("ladder reads a game log of any length"));
    write("report", example("open.trf") + times("\n", 500'001));
    EXPECT_THAT(run("ladder report").err, HasSubstr("cells. Split it into smaller files."));
}

TEST_F(Program, AnAccentAfterALongAsciiStart) {
    write("in", "white,black,result\n" + replace_all(repeated("Ann,Bob,1-0\n", 30'000), " ", "") +
                    "J\xFCrgen,Bob,1-0\n");
    EXPECT_THAT(run("tournament in").out, HasSubstr("Jürgen"));
    EXPECT_THAT(run("tournament in --encoding windows-1251").out, HasSubstr("Jьrgen"));
}

TEST_F(Program, ADoubtfulEncodingIsShownWithAName) {
    const auto warnings = [&](const std::string& line) { return json_of(line)["warnings"].dump(); };
    write("log", "white,black,result\nAnn,Bob,\xBD-\xBD\nJ\xFCrgen,Bob,1-0\n");
    write("pgn",
          "[Event \"Club\"]\n[White \"J\xFCrgen\"]\n[Black \"Bob\"]\n[Result \"1-0\"]\n\n1-0");
    write("list", "name,rating\nJ\xFCrgen,1800\n");
    write("clean", "white,black,result\nJürgen,Bob,1-0\n");
    for (const char* line : {"ladder log", "ladder pgn", "ladder clean --players list"}) {
        EXPECT_THAT(warnings(line), HasSubstr(R"(which gives \"Jürgen\")")) << line;
    }
    EXPECT_EQ(warnings("ladder clean"), "[]");
    EXPECT_EQ(warnings("ladder log --encoding windows-1252"), "[]");
    EXPECT_THAT(warnings("ladder pgn --encoding utf-8"), HasSubstr("J\uFFFDrgen"));
    // Two files joined, of which the first settles the encoding.
    write("joined",
          "white,black,result\nZoë,Al,1\n" + times("Ann,Bob,1\n", 500) + "J\xFCrgen,Al,1");
    EXPECT_THAT(warnings("ladder joined"), HasSubstr("J\uFFFDrgen"));
}

TEST_F(Program, CsvQuotesAndLineNumbers) {
    write("in", "white,black,result,note\r\n\"Rook, "
                "Ada\",Bob,1-0,\"two\r\nlines\"\r\n\r\nBob,Cy,maybe,\r\n");
    const Finished done = run("tournament in");
    EXPECT_THAT(done.out, HasSubstr("Rook, Ada"));
    EXPECT_THAT(done.err, HasSubstr("in, line 5 is skipped"));
    const Finished strict = run("tournament in --strict");
    EXPECT_EQ(strict.status, 1);
    EXPECT_THAT(strict.err, HasSubstr("line 5: \"maybe\""));
    write("in", "white,black,result\nAda,Bob,1-0\n\"Bob,Cy,1-0\nCy,Ada,1-0\n");
    EXPECT_THAT(run("tournament in").err,
                HasSubstr("in, line 3: A quote in this row is never closed."));
}

TEST_F(Program, ACardSavedAsHtml) {
    write("in", "<html><body><table><tr><td><h2>Open</h2><table><tr><td>Name</td><td>Ada</td></"
                "tr><tr><td>Rating "
                "international</td><td>&nbsp;1800</td></tr></table><table><tr><th>Rd.</"
                "th><th>Name</th><th>Rtg</th><th>Pts.</th><th>Res.</th></tr><tr><td>1</td><td><a "
                "href=x>Bj&ouml;rn</a></td><td>1800</td><td>3</td><td><table><tr><td><div></div></"
                "td><td>1</td></tr></table></td></tr></table></td></tr></table>");
    const auto report = json_of("event --from in");
    EXPECT_EQ(report["change"], 10);
    EXPECT_EQ(report["games"][0]["opponent_name"], "Björn");
}

TEST_F(Program, AWorkbookWithDatesAndASecondSheet) {
    write(
        "in",
        zipped(
            {{"[Content_Types].xml", "<Types/>"},
             {"xl/workbook.xml",
              R"(<workbook xmlns:r="r"><workbookPr date1904="1"/><sheets><sheet r:id="a"/><sheet r:id="b"/></sheets></workbook>)"},
             {"xl/_rels/workbook.xml.rels",
              R"(<R><Relationship Id="a" Target="notes.xml"/><Relationship Id="b" Target="/xl/games.xml"/></R>)"},
             {"xl/styles.xml",
              R"(<s><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></s>)"},
             {"xl/sharedStrings.xml", "<sst><si><t>date</t></si><si><r><t>opponent</t></r><r><t> "
                                      "rating</t></r></si></sst>"},
             {"xl/notes.xml",
              R"(<w><sheetData><row><c t="inlineStr"><is><t>Notes</t></is></c></row></sheetData></w>)"},
             {"xl/games.xml",
              R"(<w><sheetData><row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c><c t="inlineStr"><is><t>result</t></is></c></row>)"
              R"(<row><c s="1"><v>44623</v></c><c r="C3"><v>1.8E3</v></c><c><v>1</v></c></row></sheetData></w>)"}}));
    const auto report = json_of("history in --rating 1800");
    EXPECT_EQ(report["games"][0]["date"], "2026-03-04");
    EXPECT_EQ(report["change"], 10);
}

TEST_F(Program, FidesListGivesKAndTheStandardRatingInRapid) {
    write("open.trf", example("open.trf"));
    write("list.zip", zipped({{"players.txt", example("fide-list.txt")}}));
    const auto standard = json_of("tournament open.trf --players list.zip")["players"];
    EXPECT_EQ(standard[3]["k"], 40);
    EXPECT_EQ(standard[3]["k_assumed"], false);
    const auto rapid = json_of("tournament open.trf --players list.zip --speed rapid")["players"];
    EXPECT_EQ(rapid[0]["rating"], 2050);
    EXPECT_EQ(rapid[2]["rating"], 1850);
    EXPECT_EQ(rapid[2]["k"], 40);
}

TEST_F(Program, FidesListAsXmlMatchedByName) {
    write("table.txt", example("crosstable.txt"));
    const auto player = [](const std::string& name) {
        return "<player><fideid>7</fideid><name>" + name +
               "</name><rating>1980</rating><k>10</k><birthday/></player>";
    };
    write("list.xml", "<playerslist>" + player("Bj&#246;rn Knight") + player("Pawn, Dev") +
                          player("Pawn, Dev") + "</playerslist>");
    const auto report = json_of("tournament table.txt --players list.xml");
    EXPECT_EQ(report["players"][1]["k"], 10);
    EXPECT_EQ(report["players"][3]["rating"], 1650);
    EXPECT_THAT(report["warnings"].dump(), HasSubstr("more than once"));
    EXPECT_THAT(shell("head -c 90 list.xml | kfactor tournament table.txt --players -").err,
                HasSubstr("cut short"));
}

TEST_F(Program, NamesThatLookAlikeAreOnePlayer) {
    for (const auto& [one, other] : {std::pair{"Ann Lee", "Ann\u200B Lee"},
                                     {"Ann Lee", "Ａｎｎ\u3000Ｌｅｅ"},
                                     {"Ann Lee", "\u200EAnn\u2009Le\u00ADe"},
                                     {"Пётр", "ПЁТР"},
                                     {"Νίκος", "ΝΊΚΟΣ"},
                                     {"İsmail Yılmaz", "ISMAIL YILMAZ"}}) {
        write("in", std::string("winner,loser\n") + one + ",Bob\n" + other + ",Bob\n");
        EXPECT_EQ(json_of("ladder in")["players"].size(), 2) << other;
    }
    write("in", "winner,loser\nMüller,Bob\nMöller,Bob\n");
    EXPECT_EQ(json_of("ladder in")["players"].size(), 3);
}

TEST_F(Program, NegativeNumberIsNoFormula) {
    write("in", "winner,loser\n-12.5,-1+A1\n");
    const std::string list = run("ladder in --format csv").out;
    EXPECT_THAT(list, HasSubstr(",-12.5,"));
    EXPECT_THAT(list, HasSubstr(",'-1+A1,"));
}

TEST_F(Program, NamesStayText) {
    write("in", "white,black,result,white_rating,black_rating\n=1+1,\x1B[2Jx,1-0,1800,1800\n王小明,"
                "Zoë,1-0,1800,1800\n");
    EXPECT_THAT(run("tournament in --format csv").out, HasSubstr("\n'=1+1,"));
    EXPECT_EQ(run("tournament in --format excel").out,
              "\uFEFF" + run("tournament in --format csv").out);
    const std::string text = run("tournament in").out;
    EXPECT_THAT(text, Not(HasSubstr("\x1B")));
    EXPECT_THAT(text, HasSubstr(" 1  王小明   3    1800"));
    EXPECT_THAT(text, HasSubstr(" 3  Zoë      4    1800"));
}

TEST_F(Program, FilesThatCannotBeRead) {
    write("in.pgn", example("match.pgn"));
    write("two.zip", zipped({{"a.pgn", example("match.pgn")}, {"b.pgn", example("match.pgn")}}));
    for (const auto& [line, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"kfactor tournament missing", "missing: No such file or directory."},
             {"kfactor tournament .", "Is a directory"},
             {"kfactor tournament -", "empty, or of no known kind"},
             {"gzip <in.pgn | head -c 150 | kfactor tournament -", "cannot be read to its end"},
             {"kfactor tournament two.zip", "more than one file"},
             {"{ echo '<html>'; yes | head -c 17000000; } | gzip | kfactor tournament -",
              "past the limit of 16 MiB"}}) {
        const Finished done = shell(line);
        EXPECT_EQ(done.status, 1) << line;
        EXPECT_EQ(done.out, "");
        EXPECT_THAT(done.err, HasSubstr(message));
    }
}

} // namespace
} // namespace kfactor::test
