// The enumerators, constants and small functions of release 1.0.

#include <kfactor/kfactor.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <initializer_list>
#include <type_traits>

namespace {

using namespace kfactor;
using testing::ElementsAre;
using testing::HasSubstr;

template <class Enum>
constexpr bool ascend(std::initializer_list<Enum> values) {
    return std::ranges::adjacent_find(values, std::greater_equal()) == values.end();
}

static_assert(ascend({DateOrder::ymd, DateOrder::dmy, DateOrder::mdy}));
static_assert(ascend({Error::Kind::input, Error::Kind::usage}));
static_assert(ascend({Status::played, Status::forfeit, Status::bye, Status::pending}));
static_assert(ascend({Colour::unknown, Colour::white, Colour::black}));
static_assert(ascend({Speed::standard, Speed::rapid, Speed::blitz, Speed::bullet,
                      Speed::ultrabullet, Speed::classical, Speed::correspondence}));
static_assert(ascend({PastResults::mixed, PastResults::all_won, PastResults::all_lost}));
static_assert(ascend({Batching::game, Batching::event, Batching::period}));
static_assert(ascend({Shape::Kind::pgn, Shape::Kind::markup, Shape::Kind::delimited,
                      Shape::Kind::lines, Shape::Kind::fide_list, Shape::Kind::fide_xml}));
static_assert(ascend({Option::Kind::flag, Option::Kind::number, Option::Kind::rating,
                      Option::Kind::date, Option::Kind::choice, Option::Kind::list,
                      Option::Kind::text, Option::Kind::file}));

static_assert(half_points(Score::loss) == 0 && half_points(Score::win) == 2);
static_assert(points(Score::draw) == 0.5 && opposite(Score::win) == Score::loss);
static_assert(Pairing::nobody == -1);
static_assert(std::is_same_v<Result<int>, std::expected<int, Error>>);
static_assert(std::is_same_v<Rows, std::vector<Row>>);

// A limit may be widened.
static_assert(lowest_rating <= 1 && highest_rating >= 5000);
static_assert(largest_document >= std::size_t{64} << 20);
static_assert(most_document_rows >= 500'000 && most_document_cells >= 10'000'000);
static_assert(GameList::most_games >= 500'000);

TEST(Release1Values, Dates) {
    const Date day{2026, 3, 14};
    EXPECT_TRUE(day.known());
    EXPECT_TRUE(exists(day));
    EXPECT_FALSE(exists({2026, 2, 29}));
    EXPECT_EQ(day_number({1971, 1, 2}), 366);
    EXPECT_EQ(date_from_day_number(366), (Date{1971, 1, 2}));
    EXPECT_EQ(days_between({day, 0}, {{2026, 3, 15}, 43'200}), 1.5);
    EXPECT_EQ(months_after(day, 10), (Date{2027, 1, 1}));
    EXPECT_LT(Date{}, day);
    EXPECT_LT((Moment{day, 0}), (Moment{day, 1}));
    EXPECT_EQ(to_string(day), "2026-03-14");
    EXPECT_EQ(to_string(Moment{day, 34'200}), "2026-03-14T09:30:00Z");
}

TEST(Release1Values, GamesAndErrors) {
    EXPECT_EQ(to_string(Speed::ultrabullet), "ultrabullet");
    EXPECT_EQ(to_string(Colour::black), "black");
    EXPECT_TRUE((Timing{.base = 300}.known()));
    EXPECT_EQ(PairResult{}, (PairResult{Score::loss, Score::loss, Status::played}));
    const Error error{Error::Kind::usage, "here", "What.", "Remedy.", "k", 2};
    EXPECT_THAT(to_string(error),
                AllOf(HasSubstr("here"), HasSubstr("What."), HasSubstr("Remedy.")));
    EXPECT_EQ(too_large("big.csv").place, "big.csv");
}

TEST(Release1Values, Findings) {
    Findings later;
    later.leave_out("bye");
    later.leave_out("bye", 2);
    later.damaged(3, "Torn.");
    later.doubt(4, "Odd.");
    Findings all;
    all.append(later, "b.pgn", 10);
    EXPECT_EQ(all.skipped(), (Findings::Counts{{"bye", 3}, {"damaged", 1}}));
    ASSERT_EQ(all.problem_count(), 2U);
    const Problem& doubt = all.problems().at(1);
    EXPECT_EQ(doubt.file, "b.pgn");
    EXPECT_EQ(doubt.line, 14U);
    EXPECT_EQ(doubt.message, "Odd.");
    EXPECT_FALSE(doubt.skipped);
}

TEST(Release1Values, Notes) {
    Notes notes;
    EXPECT_TRUE(notes.empty());
    notes.add("Said.");
    Notes others;
    others.warn("Doubted.");
    notes.append(others);
    EXPECT_EQ(std::vector<Note>(notes.begin(), notes.end()),
              (std::vector<Note>{{"Said.", false}, {"Doubted.", true}}));
}

TEST(Release1Values, Display) {
    EXPECT_EQ(show_number(100.0 / 3), "33.33");
    EXPECT_EQ(show_number(100.0 / 3, 1), "33.3");
    EXPECT_EQ(show_change(12.6), "+12.60");
    EXPECT_EQ(show_change(-12.6, 0), "-13");
    EXPECT_EQ(show_points(3.5), "3½");
    const System& fide = *find_system("fide");
    EXPECT_EQ(show_rating(fide, 1809.2), "1809");
    EXPECT_EQ(show_rating(fide, std::nullopt), "unrated");
    EXPECT_EQ(show_rating(fide, Player{.rating = 1800}), "1800");
    EXPECT_EQ(show_result({1800, Score::loss, Status::forfeit}), "0F");
    EXPECT_EQ(show_detail({"bonus", "Bonus", 1.26, 1}), "1.3");
    EXPECT_EQ(show_system(fide, {.speed = Speed::rapid}), "FIDE rapid");
    EXPECT_EQ(printable("a\tb\x1b"), "a b\uFFFD");
}

TEST(Release1Values, TypedLists) {
    EXPECT_THAT(list_items("1750, 1820"), ElementsAre("1750", "1820"));
    EXPECT_THAT(result_items("W D L"), ElementsAre("1", "½", "0"));
    EXPECT_EQ(result_choices().at(0).spelling, "1");
}

TEST(Release1Values, Options) {
    const auto option = std::ranges::find(options(), "opponents", &Option::name);
    ASSERT_NE(option, options().end());
    EXPECT_EQ(option->kind, Option::Kind::list);
    EXPECT_THAT(option->commands, testing::Contains("event"));
    EXPECT_TRUE(depends_on_system("tau"));
    EXPECT_FALSE(depends_on_system("opponents"));
    EXPECT_EQ(typed_name("date"), "--date");
    EXPECT_EQ(typed_name("k"), "-k");
    EXPECT_EQ(typed_name("rating"), "RATING");

    const OptionValues typed{{"rating", "1800"}, {"opponents", "1750 x"}, {"results", "1 0"}};
    const Result<Request> refused = read_request("event", typed, {2026, 6, 15});
    ASSERT_FALSE(refused);
    EXPECT_EQ(refused.error().option, "opponents");
    EXPECT_EQ(refused.error().item, 2U);
}

} // namespace
