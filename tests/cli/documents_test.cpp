#include "cli/program.hpp"
#include "support.hpp"

namespace kfactor::test {
namespace {

constexpr std::string_view odd_names = "white,black,result,white_rating,black_rating\n"
                                       "=1+1,<b>x</b>|*y*&_x0041_,1-0,1800,1800\n";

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
        EXPECT_THAT(run(command + " --format html").out, HasSubstr(figure)) << command;
        EXPECT_THAT(run(command + " --format markdown").out, HasSubstr(figure)) << command;
        EXPECT_THAT(shell("kfactor " + command + " --format xlsx > a.xlsx; unzip -p a.xlsx").out,
                    HasSubstr("<v>" + figure + "</v>"))
            << command;
    }
    EXPECT_THAT(run("history " + data + "log.csv --rating 1800 --format html").out,
                HasSubstr("<polyline"));
}

} // namespace
} // namespace kfactor::test
