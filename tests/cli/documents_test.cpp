#include "cli/program.hpp"
#include "support.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor::test {
namespace {

constexpr std::string_view odd_names = "white,black,result,white_rating,black_rating\n"
                                       "=1+1,<b>x</b>|*y*&_x0041_,1-0,1800,1800\n";

std::vector<double> numbers_in(const std::string& sheets) {
    std::vector<double> numbers;
    for (auto at = sheets.find("<v>"); at != std::string::npos; at = sheets.find("<v>", at + 1)) {
        numbers.push_back(std::stod(sheets.substr(at + 3, 30)));
    }
    return numbers;
}

TEST_F(Program, NamesStayTextInEveryDocument) {
    write("games.csv", odd_names);
    const std::string html = run("tournament games.csv --format html").out;
    EXPECT_THAT(html, HasSubstr("&lt;b&gt;x&lt;/b&gt;|*y*&amp;_x0041_"));
    EXPECT_THAT(html, Not(HasSubstr("<b>")));
    EXPECT_THAT(run("tournament games.csv --format markdown").out,
                HasSubstr(R"(| \<b\>x\</b\>\|\*y\*\&\_x0041\_ |)"));

    EXPECT_EQ(shell("kfactor tournament games.csv --format xlsx > report.xlsx").status, 0);
    const std::string sheet = shell("unzip -p report.xlsx xl/worksheets/sheet1.xml").out;
    EXPECT_THAT(sheet, HasSubstr(R"(t="inlineStr"><is><t>=1+1</t>)"));
    EXPECT_THAT(sheet, HasSubstr("_x005F_x0041_"));
    EXPECT_THAT(sheet, testing::ContainsRegex("s=\"[0-9]+\"><v>1810</v>"));
}

TEST_F(Program, AWorkbookHoldsTheValuesAndShowsThemRounded) {
    shell("kfactor game 1400 1600 win -k 40 --format xlsx > a.xlsx");
    EXPECT_THAT(numbers_in(shell("unzip -p a.xlsx").out),
                testing::Contains(testing::DoubleNear(40 * (1 - 1 / (1 + std::sqrt(10))), 1e-9)));
    EXPECT_THAT(shell("unzip -p a.xlsx xl/styles.xml").out, HasSubstr(R"("+0.00;-0.00;0.00")"));

    // A draw between equals moves nothing, and Lichess shows 1600.8 as 1600.
    write("players.csv", "name,rating\nAnn,1600.8\nBob,1600.8\n");
    write("games.csv", "home,away,result\nAnn,Bob,0.5\n");
    shell("kfactor ladder games.csv --players players.csv --system lichess --format xlsx > a.xlsx");
    EXPECT_THAT(shell("unzip -p a.xlsx").out,
                AllOf(HasSubstr("<v>1600</v>"), Not(HasSubstr("<v>1600.8"))));
}

TEST_F(Program, AWorkbookKeepsNamesAndTellsWhoseEachSheetIs) {
    write("games.csv", "white,black,result\nMax_xx,Zoë [B] Featherstonehaugh-Smith,1-0\n");
    shell("kfactor ladder games.csv --player Max_xx --player Zoë --format xlsx > a.xlsx");
    const std::string book = shell("unzip -p a.xlsx").out;
    EXPECT_THAT(book, HasSubstr("<t>Max_xx</t>"));
    for (const std::string name :
         {"Players", "Games - Max_xx", "Standing - Max_xx", "Games - Zoë  B  Featherstonehau"}) {
        EXPECT_THAT(book, HasSubstr("<sheet name=\"" + name + '"'));
    }
}

TEST_F(Program, APublishedReportLeavesOutWhatIsForItsMaker) {
    write("games.csv", "white,black,result,white_rating,black_rating\n"
                       "Ann,Bob,1-0,1800,1800\nAnn,Bob,1-0,1800,1800\nBob,Ann,7-x,1800,1800\n");
    write("players.csv", "name,birth_year\nAnn,1987\n");
    const std::string command = "tournament games.csv --players players.csv";
    const auto shown = run(command);
    const std::vector<std::string> documents{
        run(command + " --format markdown").out, run(command + " --format html").out,
        shell("kfactor " + command + " --format xlsx > a.xlsx; unzip -p a.xlsx").out};
    for (const std::string own : {"--players", "--date", "line 4", "Columns:", "1987"}) {
        EXPECT_THAT(shown.out + shown.err, HasSubstr(own));
        EXPECT_THAT(documents, testing::Each(Not(HasSubstr(own))));
    }
    EXPECT_THAT(documents, testing::Each(AllOf(HasSubstr("a player with 30 games or more."),
                                               HasSubstr("Left out: damaged 1."))));
    EXPECT_THAT(run("event 1500 --system dwz --opponents 1500 --results 1 --format markdown").out,
                AllOf(HasSubstr("an age over 25"), Not(HasSubstr("--index"))));
}

TEST_F(Program, EveryListHasOneOrderAndOneSearchInEveryForm) {
    write("games.csv", "white,black,result\nZoë,Abe,1-0\nZoë,Abe,1-0\nAbe,Zoë,1-0\nAbe,Joe,1/2\n");
    for (const std::string job : {"tournament", "ladder", "fit"}) {
        for (const std::string form : {"text", "csv", "markdown"}) {
            const std::string all =
                run(fmt::format("{} games.csv --sort name --format {}", job, form)).out;
            EXPECT_LT(all.rfind("Abe"), all.rfind("Joe")) << job << form;
            EXPECT_LT(all.rfind("Joe"), all.rfind("Zoë")) << job << form;
            EXPECT_THAT(run(fmt::format("{} games.csv --search OE --format {}", job, form)).out,
                        AllOf(HasSubstr("Zoë"), HasSubstr("Joe"), Not(HasSubstr("Abe"))));
        }
    }
    EXPECT_THAT(run("ladder games.csv --sort name").out, HasSubstr("3 of 3 players: by name."));
    EXPECT_THAT(run("fit games.csv --sort peak").err, HasSubstr("This list has no peak."));
}

TEST_F(Program, EveryCommandGivesEveryDocument) {
    const std::string data = KFACTOR_SOURCE "/examples/data/";
    for (const auto& [command, figure] : std::vector<std::pair<std::string, std::string>>{
             {"game 1400 1600 win -k 40", "30.39"},
             {"event --from " + data + "card.txt", "1864"},
             {"norm --from " + data + "norm-card.txt --rounds 9", "2031"},
             {"k 2450", "10"},
             {"history " + data + "log.csv --rating 1800", "1810"},
             {"tournament " + data + "open.trf", "2104"},
             {"ladder " + data + "club.csv", "1519"}}) {
        // As a number of its own in the text, and not within a style or an attribute.
        const std::string whole = "[ >+]" + replace_all(figure, ".", "\\.") + "[ <)?\n]";
        const std::string page = run(command + " --format html").out;
        EXPECT_THAT(page.substr(page.find("<header>")), testing::ContainsRegex(whole)) << command;
        EXPECT_THAT(run(command + " --format markdown").out, testing::ContainsRegex(whole))
            << command;
        const std::string book =
            shell("kfactor " + command + " --format xlsx > a.xlsx; unzip -p a.xlsx").out;
        EXPECT_THAT(numbers_in(book),
                    testing::Contains(testing::DoubleNear(std::stod(figure), 0.5)))
            << command;
    }
    EXPECT_THAT(run("history " + data + "log.csv --rating 1800 --format html").out,
                HasSubstr("<polyline"));
}

} // namespace
} // namespace kfactor::test
