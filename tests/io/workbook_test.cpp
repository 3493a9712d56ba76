#include "io/opening.hpp"
#include "io/packing.hpp"
#include "support.hpp"

#include <fstream>
#include <sstream>

namespace kfactor::test {
namespace {

using testing::EndsWith;
using testing::StartsWith;

/// A workbook of one sheet, none of whose parts has its usual name.
std::string workbook(const std::string& rows, const std::string& strings = "") {
    return zipped(
        {{"Book/My Sheet.xml", "<x:w xmlns:x='x'><x:sheetData>" + rows + "</x:sheetData></x:w>"},
         {"_rels/.rels", "<R><Relationship Type='t/officeDocument' Target='book/main.xml'/></R>"},
         {"book/main.xml", "<w xmlns:r='r'><sheets><sheet name='a' r:id='a'/></sheets></w>"},
         {"book/_rels/main.xml.rels",
          "<R><Relationship Id='a' Target='./my%20sheet.xml'/>"
          "<Relationship Id='b' Type='t/sharedStrings' Target='../words.xml'/></R>"},
         {"words.xml", "<sst>" + strings + "</sst>"}});
}

TEST(Workbook, GivesTheCellsThatOpenpyxlReads) {
    std::ostringstream expected;
    expected << std::ifstream(fixture("values.tsv")).rdbuf();
    for (const std::string writer : {"openpyxl", "openpyxl-1904", "libreoffice"}) {
        EXPECT_EQ(opened("values-" + writer + ".xlsx"), expected.str()) << writer;
    }
    EXPECT_EQ(opened("values-libreoffice.ods"), expected.str());
}

TEST(Workbook, TimesErrorsUnitsAndLocalDates) {
    EXPECT_THAT(opened("scores-became-times.xlsx"), HasSubstr("Ann\tBob\t00:00:00\n"));
    EXPECT_THAT(opened("error-cells.xlsx"), HasSubstr("\t#N/A\t"));
    EXPECT_THAT(opened("rating-with-unit.xlsx"), HasSubstr("\t1700\t"));
    EXPECT_THAT(opened("dates-1904-local-format.xlsx"), HasSubstr("2026-03-01\t"));
}

TEST(Workbook, PassesOverHiddenSheetsAndCharts) {
    const auto document = io::open_document(fixture("hidden-first-sheet.xlsx"));
    ASSERT_THAT(shown(document), Not(HasSubstr("2024")));
    ASSERT_TRUE(document && !document->notes.empty());
    EXPECT_EQ(document->notes.begin()->text, "The hidden sheet \"2024 (old)\" is not read.");
    EXPECT_THAT(opened("chart-sheet.xlsx"), EndsWith("Bob\tCy\t0-1\n"));
}

TEST(Workbook, EscapesRunsAndPronunciations) {
    EXPECT_EQ(decoded(workbook("<row><c t='s'><v>0</v></c><c/><c t='inlineStr'><is><t>山田</t>"
                               "<rPh><t>ヤマダ</t></rPh></is></c><c t='s'><v>1</v></c></row>",
                               "<si><r><t>Bj_x00F6_</t></r><r><t>rn</t></r><rPh><t>b</t></rPh></si>"
                               "<si><t>_x005F_x0041_ _xD83D__xDE00_ e&#776;</t></si>")),
              "Björn\t\t山田\t_x0041_ 😀 ë\n");
}

TEST(Workbook, WarnsOfAFormulaWithoutAResult) {
    const auto document = io::read_document(
        "in", workbook("<row><c><f>1+1</f><v>2</v></c><c><f>A1</f><v/></c></row>"));
    ASSERT_EQ(shown(document), "2\n");
    ASSERT_FALSE(document->notes.empty());
    EXPECT_THAT(document->notes.begin()->text, HasSubstr("no saved result for 1 formula"));
}

TEST(Workbook, DamageAndLimitsAreToldOfTheFileItself) {
    for (const char* rows : {"<row><c t='s'><v>3</v></c></row>", "<row><c></row>"}) {
        EXPECT_THAT(decoded(workbook(rows)), StartsWith("in: The file cannot be read to its end"));
    }
    EXPECT_THAT(decoded(workbook(times("<row><c r='XFD1'><v>1</v></c></row>", 100))),
                StartsWith("in: The workbook is past the limit"));
    EXPECT_THAT(decoded(workbook(times("<row><c t='s'><v>0</v></c></row>", 3000),
                                 "<si><t>" + std::string(30'000, 'a') + "</t></si>")),
                StartsWith("in: The workbook is past the limit"));
}

std::string open_document(const std::string& body, const std::string& manifest = "<m/>") {
    return zipped({{"META-INF/manifest.xml", manifest}, {"content.xml", "<d>" + body + "</d>"}});
}

std::string open_sheet(const std::string& rows) {
    return open_document("<spreadsheet><table>" + rows + "</table></spreadsheet>");
}

TEST(OpenDocument, RepeatsCommentsAndRunsOfText) {
    const auto document = io::open_document(fixture("repeats-and-comments.ods"));
    ASSERT_EQ(shown(document),
              "Spring\ndate\twhite\tblack\tresult\n2026-03-04\tAnn van Lee\tBjörn\t1-0\n" +
                  times("2026-03-05T19:30:00Z\tBjörn\tCy\t½-½\n", 2));
    EXPECT_EQ(document->rows.back().line, 8);
    EXPECT_EQ(decoded(open_sheet("<table-row><table-cell number-columns-repeated='2'><p>a</p>"
                                 "</table-cell><covered-table-cell><p>b</p></covered-table-cell>"
                                 "<table-cell><p>c</p><p>d</p></table-cell></table-row>")),
              "a\ta\t\tc\nd\n");
}

TEST(OpenDocument, PassesOverAHiddenSheet) {
    const auto document = io::open_document(fixture("hidden-first-sheet.ods"));
    ASSERT_EQ(shown(document), opened("hidden-first-sheet.xlsx"));
    EXPECT_EQ(text_of(document->notes), "The hidden sheet \"2024 (old)\" is not read.\n");
}

TEST(OpenDocument, SaysWhyItIsNotRead) {
    EXPECT_THAT(decoded(open_document("<text><table/></text>")), HasSubstr("text or presentation"));
    EXPECT_THAT(decoded(open_document("", "<m><encryption-data/></m>")), HasSubstr("password"));
    for (const std::string rows : {"1000", "4000000000"}) {
        EXPECT_THAT(decoded(open_sheet("<table-row number-rows-repeated='" + rows +
                                       "'><table-cell number-columns-repeated='16000'><p>a</p>"
                                       "</table-cell></table-row>")),
                    StartsWith("in: The workbook is past the limit"));
    }
}

TEST(Sheets, OneWithTheStructureOfGamesWinsOverNotes) {
    const Rows notes = document("Club ladder\nAsk,Ann\nFee,5 a year").rows;
    const Rows games =
        document("Eka,Toka,Tulos\nAnn,Bob,1-0\nBob,Cy,0-1\nCy,Ann,1-0\nBob,Ann,0-1").rows;
    const Rows headed = document("white,black,result\nAnn,Bob,1-0").rows;
    EXPECT_THAT(shown(table_document("in", {notes, games})), StartsWith("Eka"));
    EXPECT_THAT(shown(table_document("in", {notes, games, headed})), StartsWith("white"));
    EXPECT_THAT(text_of(value_of(table_document("in", {notes, games, games})).notes),
                StartsWith("warning: Sheet 3 holds games too"));
}

} // namespace
} // namespace kfactor::test
