#include "io/opening.hpp"
#include "io/packing.hpp"
#include "support.hpp"

#include <array>
#include <stdexcept>

namespace kfactor::test {
namespace {

using namespace std::string_literals;
using testing::EndsWith;

TEST(Encoding, Utf8IsNeverMisread) {
    // Shown it once, the detector takes this for Latin-1, on the strength of the English.
    const std::string prose = times("this is the position of the game and the rest\n", 9000);
    EXPECT_THAT(decoded(prose + "Zoë,1\n"), EndsWith("\nZoë\t1\n"));
    EXPECT_EQ(decoded("\uFEFF<meta charset=windows-1250><p>Zoë"), "Zoë\n");
    for (std::size_t shift = 0; shift < 4; ++shift) { // one of them cuts a letter at a chunk's end
        const std::string start = std::string(shift + 1, 'a') + '\n';
        const std::string text = start + times("王王王\n", 30'000);
        EXPECT_TRUE(decoded(text) == text) << shift;
    }
}

TEST(Html, APageSavedByAPhoneIsSentToThePage) {
    EXPECT_THAT(opened("saved-page.mhtml"), HasSubstr("saved as MHTML, which only kfactor's own"));
}

TEST(Encoding, Utf16WithAndWithoutItsMark) {
    EXPECT_EQ(decoded("\xFE\xFF\0Z\0o\0\xEB\0,\0a"s), "Zoë\ta\n");
    EXPECT_EQ(decoded("Z\0o\0\xEB\0,\0a\0"s), "Zoë\ta\n");
}

TEST(Encoding, AStatedOneHolds) {
    EXPECT_THAT(opened("declared-charset.html"), HasSubstr("Иванов"));
    EXPECT_EQ(decoded("<!-- <meta charset=koi8-r> --><META CHARSET='windows-1250'><p>\xF8"), "ř\n");
    EXPECT_EQ(decoded("<meta charset=windows-1250><p>\xF8", {"windows-1252"}), "ø\n");
    EXPECT_EQ(decoded("\xCD\xF5,1", {"gbk"}), "王\t1\n");
    EXPECT_THAT(decoded("a", {"morse"}), HasSubstr("\"morse\" is not an encoding"));
}

TEST(Html, IsHtml5) {
    EXPECT_EQ(opened("html5-entities.html"),
              "white\tblack\tresult\nDvořák\tBob\t½-½\nAnn\tBob\t1–0\nŠimon\tBob\t½-½\n");
    EXPECT_EQ(opened("html5-no-body.html"), "white\tblack\tresult\nAnn\tBob\t1-0\n");
}

TEST(Html, DrawingsAreLeftOut) {
    EXPECT_EQ(decoded("<table><tr><td>a<td><svg>" + times("<path/>", 600) + "</svg>"),
              "a\t" + std::string(5 + 600 * 7, ' ') + "\n");
    EXPECT_EQ(decoded("<table><svg><desc><![CDATA[a]]>b</svg><tr><td>c<td>d"), "c\td\n");
}

TEST(Html, ATreeThatWouldBeTooLargeIsRefused) {
    EXPECT_THAT(decoded(times("<br>", 500'001)), HasSubstr("past the limit"));
    EXPECT_THAT(decoded(times("<div>", 501)), HasSubstr("past the limit"));
    EXPECT_THAT(decoded(times("<table><tr><td>", 400)), HasSubstr("too deeply nested"));
    EXPECT_EQ(decoded("<table>" + times("<tr><td><font>a<td><b>b", 600)), times("a\tb\n", 600));
}

TEST(Html, TooManyAttributesAreRefused) {
    const auto attributes = [](int count) {
        std::string text;
        while (count-- > 0) {
            text += " a" + std::to_string(count) + "='>'";
        }
        return text;
    };
    for (const std::string& page :
         {"<p" + attributes(20'000) + ">", "<p></p" + attributes(20'000) + ">",
          "<!-- <a b=\" --><p" + attributes(20'000) + ">", times("<b" + attributes(100) + ">", 400),
          times("<body" + attributes(100) + "></body>", 400)}) {
        EXPECT_THAT(decoded(page), HasSubstr("past the limit on attributes"));
    }
    EXPECT_EQ(decoded(times("<p><b" + attributes(20) + ">a</b>", 1000)), times("a\n", 1000));
}

TEST(Csv, AStrayQuoteStaysInItsCell) {
    const std::string rows = "\"Ace\" Miller\tBob\t1-0\nBob\tLee, Jo\t0-1\n"
                             "Cy \"Rook\" Dahl\tDee \"D\" Fox\t1-0\nLee, Jo\t\"Ace\" Miller\t1/2\n";
    EXPECT_EQ(opened("stray-quotes.csv"), "white\tblack\tresult\n" + rows);
    EXPECT_THAT(opened("unclosed-quote.csv"),
                HasSubstr("line 3: A quote in this row is never closed."));
}

TEST(Csv, QuotesMeanTheSameWhereverAChunkEnds) {
    const std::string row = "\"Ace\" M, \"a\r\n\"\"b\"\",\",\"c \"d\" e\"\r\n";
    const std::string cells = "\"Ace\" M\ta\r\n\"b\",\tc \"d\" e\n";
    EXPECT_TRUE(decoded("a,b,c\n" + times(row, 40'000)) == "a\tb\tc\n" + times(cells, 40'000));
    EXPECT_THAT(decoded("a,b,c\n" + times(row, 40'000) + "\"a,b,c\n"), HasSubstr("line 80002: "));
    EXPECT_THAT(decoded("a,b\n\"" + times("a,b\n", 500'000)),
                HasSubstr("line 2: The row is past the limit"));
}

TEST(Packing, DamagedGzipIsAnError) {
    EXPECT_THAT(opened("bad-checksum.csv.gz"), HasSubstr("incorrect data check"));
    EXPECT_THAT(opened("second-member-damaged.pgn.gz"), HasSubstr("damaged"));
}

TEST(Packing, ZipsMadeOnAMac) {
    for (const char* name : {"made-on-a-mac.zip", "made-on-a-mac-accent.zip"}) {
        const auto document = io::open_document(fixture(name));
        EXPECT_TRUE(document && document->pgn) << shown(document);
    }
    EXPECT_EQ(decoded(zipped({{"._a", "\1\2"}, {"a.zip", zipped({{"a", "x,y"}})}})), "x\ty\n");
}

TEST(Signature, NamesWhatIsNotText) {
    for (const auto& [bytes, kind] :
         Members{{"%PDF-1.7", "a PDF file"},
                 {"\x89PNG\r\n", "an image"},
                 {"\xD0\xCF\x11\xE0\xA1", "such as .xls"},
                 {"\x7F"
                  "ELF\2\1\1\0\0\0\0\3>"s,
                  "a binary file"},
                 {"<?xml version='1.0'?><office:document >", "such as .fods"},
                 {zipped({{"_rels/.rels", ""}, {"word/document.xml", ""}}), "a Word document"}}) {
        EXPECT_THAT(decoded(bytes), HasSubstr(kind));
    }
}

TEST(Feeding, TellsItsProgressAndLetsNoExceptionOut) {
    const std::array<std::filesystem::path, 2> paths{fixture("made-on-a-mac.zip"),
                                                     fixture("chart-sheet.xlsx")};
    Request request;
    request.today = {2026, 6, 1};
    io::Progress last;
    Ladder ladder = Ladder::start(request).value();
    ASSERT_TRUE(
        io::feed_ladder(ladder, paths, {.progress = [&](io::Progress now) { last = now; }}));
    EXPECT_EQ(std::move(ladder).finish().value().played, 4U);
    EXPECT_EQ(last.bytes_in_all, file_size(paths[0]) + file_size(paths[1]));
    EXPECT_EQ(last.bytes_done, last.bytes_in_all);

    ladder = Ladder::start(request).value();
    const auto stop = [](io::Progress /*now*/) { throw std::runtime_error("Stopped."); };
    EXPECT_EQ(io::feed_ladder(ladder, paths, {.progress = stop}).error().message, "Stopped.");
    EXPECT_THAT(to_string(io::roster_file(fixture("absent"))({}).error()),
                HasSubstr("No such file"));
}

} // namespace
} // namespace kfactor::test
