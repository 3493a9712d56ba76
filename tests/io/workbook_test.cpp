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

} // namespace
} // namespace kfactor::test
