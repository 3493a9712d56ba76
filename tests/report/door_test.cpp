#include "property.hpp"
#include "support.hpp"

#include <nlohmann/json.hpp>

namespace kfactor::test {
namespace {

using dispatch::Door;
using nlohmann::json;

json ask(Door& door, json message) {
    message.emplace("today", json{{"year", 2026}, {"month", 6}, {"day", 15}});
    return json::parse(door.answer(message.dump()));
}

json ask(const std::string& message) {
    return json::parse(Door().answer(message));
}

json opening(const std::string& name) {
    return {{"command", "open_text"}, {"name", name}, {"text", example(name)}};
}

TEST(Door, TakesNumbersListsAndSwitches) {
    json reply = ask(R"({"command": "event", "options": {"rating": 1400, "k": 40.0,
        "opponents": [1600, "1400"], "results": ["win", 0.5], "sequential": false, "peak": null},
        "opponent_names": ["Ada", "Bob"], "today": {"year": 2026, "month": 6, "day": 15}})");
    EXPECT_NEAR(reply["report"]["change"].get<double>(), 30.389877, 1e-6); // the draw brings 0
    EXPECT_EQ(reply["view"]["headline"]["change"][0], "+30.39");
    EXPECT_THAT(reply["csv"].get<std::string>(), HasSubstr("Bob,1400"));
}

TEST(Door, GivesOnlyThePartsAskedFor) {
    EXPECT_EQ(ask(R"({"command": "k", "options": {"rating": 2500, "date": "2026-01-01"},
                      "parts": ["csv"]})")
                  .size(),
              1);
}

TEST(Door, NamesEveryOptionAtFault) {
    json errors = ask(R"({"command": "game", "options": {"rating": "x", "k": 0}})")["errors"];
    ASSERT_EQ(errors.size(), 2);
    EXPECT_EQ(errors[0]["option"], "rating");
    EXPECT_EQ(errors[1]["phrases"]["place"][1]["option"], "k");
}

TEST(Door, MarksTheOptionsInASentenceAndNothingThatLooksLikeOne) {
    json error = ask(R"({"command": "event", "options": {"rating": 1500}})")["errors"][0];
    EXPECT_EQ(error["phrases"]["remedy"], json::parse(R"(["List the opponents' ratings with ",
        {"option": "opponents", "text": "--opponents"}, "."])"));
    error = ask(R"({"command": "game", "options": {"rating": "½ --k"}})")["errors"][0];
    EXPECT_EQ(error["phrases"]["message"], json::array({"\"½ --k\" is not a rating."}));
}

TEST(Door, KeepsItsOwnFiles) {
    const json rate = {{"command", "tournament"}, {"file", true}};
    Door one;
    Door other;
    ask(one, opening("open.trf"));
    EXPECT_EQ(ask(one, rate)["report"]["played"], 14);
    EXPECT_EQ(ask(other, rate)["errors"][0]["message"], "No file is open.");
    ask(one, {{"command", "open_table"}, {"sheets", {1}}});
    EXPECT_EQ(ask(one, rate)["errors"][0]["message"], "No file is open.");
}

TEST(Door, TakesPgnInChunks) {
    const std::string pgn = "[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1. e4 1-0\n";
    Door door;
    EXPECT_FALSE(door.feed(pgn));
    ask(door, {{"command", "begin_pgn"}});
    EXPECT_TRUE(door.feed(pgn.substr(0, 15)) && door.feed(pgn.substr(15)));
    EXPECT_EQ(ask(door, {{"command", "end_pgn"}}), json::object());
    const json games = ask(door, {{"command", "ladder"}, {"file", true}, {"parts", {"games"}}});
    EXPECT_THAT(games.at("games").get<std::string>(), HasSubstr("A,B,1,0.5,1500,1500,1510,1490"));
}

TEST(Door, ChoosesPgnByTagAsItIsRead) {
    const std::string game = "[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1. e4 1-0\n";
    const json options{{"where", {{"ECO", "B00"}}}};
    Door door;
    ask(door, {{"command", "begin_pgn"}, {"options", options}});
    door.feed(game + "[ECO \"B00\"]\n" + game);
    ask(door, {{"command", "end_pgn"}});
    const json rated = ask(door, {{"command", "ladder"}, {"file", true}, {"options", options}});
    EXPECT_EQ(rated.at("report").at("played"), 1);
    EXPECT_EQ(ask(door, {{"command", "ladder"}, {"file", true}}).at("errors")[0]["option"],
              "where");
}

TEST(Door, GivesEachOfASystemsOwnFiguresAKey) {
    Door door;
    std::size_t figures = 0;
    for (const System* system : systems()) {
        for (const json& rating : {json(1500), json("unrated")}) {
            for (const int games : {1, 6}) {
                const json options{{"system", name_of(*system)},
                                   {"rating", rating},
                                   {"opponents", std::vector(games, 1600)},
                                   {"results", std::vector(games, 0.5)}};
                const json report = ask(door, {{"command", "event"}, {"options", options}})
                                        .value("report", json::object());
                for (const json& detail : report.value("details", json::array())) {
                    ++figures;
                    EXPECT_TRUE(report.contains(detail.at("key"))) << options << detail;
                }
            }
        }
    }
    EXPECT_GT(figures, 20);
}

TEST(Door, KeepsAFlawApartFromItsConsequence) {
    Door door;
    ask(door, json::parse(R"({"command": "open_table", "name": "log", "sheets": [[
        [1, "date", "rating", "opponent_rating", "result", "colour"],
        [2, "2026-01-10", "1500", "1600", "1", "green"]]]})"));
    const json problem =
        ask(door, {{"command", "history"}, {"file", true}})["report"]["problems"][0];
    EXPECT_EQ(problem.at("consequence"), "The game is rated without it.");
    EXPECT_THAT(
        problem.at("message").get<std::string>(),
        testing::AllOf(HasSubstr("green"), testing::EndsWith(". The game is rated without it.")));
}

TEST(Door, RatesTheCallersDocument) {
    const Document open = document(example("open.trf"));
    const std::string reply = dispatch::answer(
        R"({"command": "tournament"})", {.document = [&](std::string_view) { return &open; }});
    EXPECT_EQ(json::parse(reply)["report"]["played"], 14);
}

TEST(Door, SaysWhatIsWrongWithAMessage) {
    const std::string game = R"({"command": "game", "options": {"rating": 1500, "opponent": 1500)";
    const std::string event = R"({"command": "event", "options": {"rating": 1500, "opponents": )";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not a JSON object"},
        {"[]", "not a JSON object"},
        {"{\"command\": \"\xFF\"}", "not a JSON object"},
        {"{}", "\"\" is not a command"},
        {R"({"command": 1})", "\"command\" is not a JSON string"},
        {R"({"command": "game", "option": {}})", "\"option\" is no member"},
        {R"({"command": "game", "options": [1]})", "not a JSON object"},
        {R"({"command": "history"})", "The file is missing"},
        {R"({"command": "k", "players": true})", "No table of players is open"},
        {R"({"command": "end_pgn"})", "no \"begin_pgn\""},
        {R"({"command": "open_table", "sheets": [[["a"]]]})", "does not start with its line"},
        {R"({"command": "open_table", "sheets": [[[1, "a", 2]]]})", "is not text"},
        {game + R"(, "kk": null}})", "not an option of game"},
        {game + R"(, "k": true}})", "cannot be a JSON boolean"},
        {game + R"(, "k": 1e300}})", "not a K-factor"},
        {game + R"(, "match": "no"}})", "is a switch"},
        {game + R"(}, "today": {"year": 2026, "month": 2, "day": 30}})", "\"today\""},
        {game + R"(}, "parts": ["pdf"]})", "\"parts\""},
        {game + R"(}, "parts": ["games"]})", "Only ladder"},
        {game + R"(}, "opponent_names": ["A", "B"]})", "one text for each game"},
        {event + R"([1500, "1600 1700"]}})", "\"1600 1700\" is not a rating"},
        {event + std::string(100'000, '[') + std::string(100'000, ']') + "}}", "Item 1"},
    };
    for (const auto& [message, fault] : cases) {
        EXPECT_THAT(ask(message).value("/errors/0/message"_json_pointer, "no error"),
                    HasSubstr(fault))
            << message.substr(0, 100);
    }
}

TEST(Door, AnswersInJsonWhateverIsPutInAMessage) {
    const json sound = json::parse(R"([
        {"command": "event", "parts": ["view", "report", "csv"], "opponent_names": ["A", "B"],
         "today": {"year": 2026, "month": 6, "day": 15},
         "options": {"rating": 1500, "opponents": [1600, 1700], "results": "1 ?", "k": 20,
                     "sequential": true}},
        {"command": "open_table", "name": "a", "note": "b",
         "sheets": [[[1, "white", "black", "result"], [2, "A", "B", "1-0"]]]},
        {"command": "ladder", "file": true, "options": {"player": "A", "top": 1}},
        {"command": "rounds", "options": {"opponents": "1500", "results": "1"}},
        {"command": "sniff", "text": "a,b"}])");
    const json odd = json::parse(R"([null, true, false, -1, 0, 0.5, 1e308, 18446744073709551615,
        "", "\u0000", "\u0001k\u0002", "game", "log", "commands", "open_players", "end_pgn",
        [], [[]], [null], [1, "a"], {}, {"year": []}])");
    const auto any_of = [](const json& items) {
        return std::next(items.begin(), between(0, static_cast<int>(items.size()) - 1));
    };
    EXPECT_TRUE(holds([&] {
        Door door;
        for (json message : sound) {
            json* place = &message;
            for (int depth = between(0, 4); depth > 0 && place->is_structured(); --depth) {
                place =
                    &*std::next(place->begin(), between(0, static_cast<int>(place->size()) - 1));
            }
            if (place != &message) {
                *place = *any_of(odd);
            }
            const json reply = ask(door, message);
            RC_ASSERT(reply.is_object());
            if (reply.contains("errors")) {
                RC_ASSERT(reply.size() == 1U);
                RC_ASSERT(!reply["errors"].at(0).at("message").get<std::string>().empty());
            }
        }
    }));
}

} // namespace
} // namespace kfactor::test
