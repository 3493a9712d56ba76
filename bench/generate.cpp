// Writes seeded benchmark input to standard output.
//
// usage: generate SHAPE COUNT PLAYERS SEED
//   lichess   games with the 17 tags of a Lichess dump and clock comments, 2.3 KB each
//   wrapped   the same games, wrapped at 80 columns, with CRLF
//   tags      games with seven tags and no moves, in 20-game matches
//   csv       the same games as a game log
//   doubles   a game log with partner columns
//   account   one player's blitz games as Lichess's NDJSON, newest first, 1 KB each
//   fide-txt  rows of FIDE's combined list
//   fide-xml  the same rows as XML
//
// The moves are the starts of the random legal games in moves.txt, so that a reader which checks
// them accepts them. Results are drawn from hidden strengths.

#include <kfactor/model/date.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <iterator>
#include <random>
#include <sstream>

namespace {

class Generator {
public:
    Generator(int players, int seed) : random_(seed) {
        double activity = 0;
        for (int index = 0; index < players; ++index) {
            names_.push_back(word(3 + below(10)) + std::to_string(index));
            strengths_.push_back(std::max(normal(1650, 350), 400.0));
            activities_.push_back(activity += std::exp(normal(0, 1.2)));
        }
        std::ranges::sort(strengths_);
    }

    void lichess(long games, bool wrapped) {
        const std::vector<std::string> pool = movetexts(wrapped);
        for (long game = 0; game < games; ++game) {
            const auto [white, black] = neighbours();
            const std::string_view result = play(white, black, 0.04);
            const long second = game * 31 * 86400 / games;
            const std::size_t moves = below(pool.size());
            const Control& control = controls[moves % controls.size()];
            const int diff = static_cast<int>(below(13)) - 6;
            print(fmt::format(
                      "[Event \"Rated {0} game\"]\n[Site \"https://lichess.org/{1}\"]\n[Date "
                      "\"2024.01.{2:02}\"]\n[Round \"-\"]\n[White \"{3}\"]\n[Black "
                      "\"{4}\"]\n[Result \"{5}\"]\n"
                      "[UTCDate \"2024.01.{2:02}\"]\n[UTCTime \"{6:02}:{7:02}:{8:02}\"]\n[WhiteElo "
                      "\"{9:.0f}\"]\n[BlackElo \"{10:.0f}\"]\n[WhiteRatingDiff "
                      "\"{11:+}\"]\n[BlackRatingDiff \"{12:+}\"]\n"
                      "[ECO \"B01\"]\n[Opening \"{13}\"]\n[TimeControl "
                      "\"{14}+{15}\"]\n[Termination \"{16}\"]\n\n{17} {5}\n\n",
                      control.speed, word(8), second / 86400 + 1, names_[white], names_[black],
                      result, second / 3600 % 24, second / 60 % 60, second % 60, strengths_[white],
                      strengths_[black], diff, -diff, openings[below(openings.size())],
                      control.base, control.increment, below(100) < 68 ? "Normal" : "Time forfeit",
                      pool[moves]),
                  wrapped);
        }
    }

    void matches(long games, bool csv) {
        print(csv ? "date,white,black,result\n" : "", false);
        std::pair<std::size_t, std::size_t> pair;
        kfactor::Date day;
        for (long game = 0; game < games; ++game) {
            if (game % 20 == 0) {
                pair = neighbours();
                day = kfactor::date_from_day_number(static_cast<int>(14'610 + game * 5000 / games));
            }
            std::swap(pair.first, pair.second);
            const std::string_view result = play(pair.first, pair.second, 0.4);
            print(fmt::format(
                      fmt::runtime(csv ? "{0}-{1:02}-{2:02},{4},{5},{6}\n"
                                       : "[Event \"Engine list\"]\n[Site \"?\"]\n[Date "
                                         "\"{0}.{1:02}.{2:02}\"]\n[Round \"{3}\"]\n[White "
                                         "\"{4}\"]\n[Black \"{5}\"]\n[Result \"{6}\"]\n\n{6}\n\n"),
                      day.year, day.month, day.day, game % 20 + 1, names_[pair.first],
                      names_[pair.second], result),
                  false);
        }
    }

    void doubles(long games) {
        print("date,white,white2,black,black2,result\n", false);
        for (long game = 0; game < games; ++game) {
            const auto day =
                kfactor::date_from_day_number(static_cast<int>(14'610 + game * 5000 / games));
            const std::size_t quarter = names_.size() / 4;
            const std::size_t first = below(quarter);
            const std::size_t second = quarter + below(quarter);
            print(fmt::format("{},{},{},{},{},{}\n", kfactor::to_string(day), names_[first],
                              names_[2 * quarter + below(quarter)], names_[second],
                              names_[3 * quarter + below(quarter)], play(first, second, 0)),
                  false);
        }
    }

    void account(long games) {
        const std::vector<std::string> pool = movetexts(false);
        int rating = 1500; // after the game, since they are written backwards
        for (long game = games; game > 0; --game) {
            const int gap = static_cast<int>(normal(0, 80));
            const bool won = uniform() < 0.5 + (rating - 1500) / 1000.0;
            const int change = (won ? 6 : -6) + gap / 60;
            rating -= change;
            const auto side = [](std::string_view name, int before, int diff) {
                return fmt::format(
                    R"({{"user":{{"name":"{0}","id":"{0}"}},"rating":{1},"ratingDiff":{2}}})", name,
                    before, diff);
            };
            std::array sides{side("me", rating, change),
                             side(names_[below(names_.size())], rating + gap, -change)};
            const std::size_t own = below(2);
            print(fmt::format(R"({{"id":"{}","rated":true,"variant":"standard","speed":"blitz",)"
                              R"("perf":"blitz","createdAt":{},"status":"resign","players":{{)"
                              R"("white":{},"black":{}}},"winner":"{}","opening":{{"name":"{}"}},)"
                              R"("moves":"{:.600}"}})"
                              "\n",
                              word(8), 1'500'000'000'000 + game * 1'200'000, sides[own],
                              sides[1 - own], won == (own == 0) ? "white" : "black",
                              openings[below(openings.size())], pool[below(pool.size())]),
                  false);
        }
    }

    void fide_list(long rows, bool xml) {
        print(xml ? "<playerslist>\n"
                  : fmt::format("{:15}{:61}Fed Sex Tit  WTit {:15}FOA SRtng SGm SK RRtng RGm Rk "
                                "BRtng BGm BK B-day Flag\n",
                                "ID Number", "Name", "OTit"),
              true);
        for (long row = 0; row < rows; ++row) {
            const std::string name = word(4 + below(8)) + ", " + word(3 + below(6));
            print(fmt::format(
                      fmt::runtime(
                          xml ? "<player>\n<fideid>{0}</fideid>\n<name>{1}</name>\n<country>FID</"
                                "country>\n<sex>M</sex>\n<title></title>\n<w_title></"
                                "w_title>\n<o_title></o_title>\n<foa_title></foa_title>\n"
                                "<rating>{2}</rating>\n<games>0</games>\n<k>20</"
                                "k>\n<rapid_rating>{2}</rapid_rating>\n<rapid_games>0</"
                                "rapid_games>\n<rapid_k>20</rapid_k>\n"
                                "<blitz_rating>{2}</blitz_rating>\n<blitz_games>0</"
                                "blitz_games>\n<blitz_k>20</blitz_k>\n<birthday>{3}</"
                                "birthday>\n<flag></flag>\n</player>\n"
                              : "{0:<15}{1:61}FID M{4:32}{2:<6}0   20 {2:<6}0   20 {2:<6}0   20 "
                                "{3:<10}\n"),
                      row + 1, name, 1400 + below(1000), 1950 + below(65), ""),
                  true);
        }
        print(xml ? "</playerslist>\n" : "", true);
    }

private:
    struct Control {
        std::string_view speed;
        int base = 0;
        int increment = 0;
    };
    static constexpr std::array<Control, 8> controls{{{"Bullet", 60, 0},
                                                      {"Bullet", 120, 1},
                                                      {"Blitz", 180, 0},
                                                      {"Blitz", 180, 2},
                                                      {"Blitz", 300, 0},
                                                      {"Blitz", 300, 3},
                                                      {"Rapid", 600, 0},
                                                      {"Classical", 1800, 0}}};
    static constexpr std::array openings{"Scandinavian Defense: Mieses-Kotroc Variation",
                                         "Italian Game", "Van't Kruijs Opening",
                                         "Sicilian Defense: Bowdler Attack"};

    static void print(std::string_view text, bool crlf) {
        for (std::size_t end = text.find('\n'); crlf && end != std::string_view::npos;
             end = text.find('\n')) {
            fmt::print("{}\r\n", text.substr(0, end));
            text.remove_prefix(end + 1);
        }
        fmt::print("{}", text);
    }

    std::size_t below(std::size_t limit) { return random_() % limit; }
    double uniform() { return std::uniform_real_distribution<>()(random_); }
    double normal(double mean, double deviation) {
        return std::normal_distribution<>(mean, deviation)(random_);
    }

    std::string word(std::size_t length) {
        std::string text(length, ' ');
        std::ranges::generate(
            text, [&] { return static_cast<char>((below(4) == 0 ? 'A' : 'a') + below(26)); });
        return text;
    }

    /// Two players of similar strength, the active ones more often.
    std::pair<std::size_t, std::size_t> neighbours() {
        const auto at = [&](double share) {
            return static_cast<std::size_t>(
                std::ranges::lower_bound(activities_, share * activities_.back()) -
                activities_.begin());
        };
        while (true) {
            const double first = uniform();
            const double second = 1 - std::abs(1 - std::abs(first + normal(0, 0.08)));
            if (at(first) != at(second)) {
                return {at(first), at(second)};
            }
        }
    }

    /// White's mean score is the Elo expectation, with 25 points for the first move.
    std::string_view play(std::size_t white, std::size_t black, double draw_rate) {
        const double expected =
            1 / (1 + std::pow(10, (strengths_[black] - strengths_[white] - 25) / 400));
        const double draws = draw_rate * 4 * expected * (1 - expected);
        const double luck = uniform();
        if (luck < expected - draws / 2) {
            return "1-0";
        }
        return luck < expected + draws / 2 ? "1/2-1/2" : "0-1";
    }

    /// About 15 MB of them: more than zstd's window holds.
    std::vector<std::string> movetexts(bool wrapped) {
        std::vector<std::vector<std::string>> games;
        std::ifstream file(KFACTOR_MOVES);
        for (std::string line; std::getline(file, line);) {
            std::istringstream moves(line);
            games.emplace_back(std::istream_iterator<std::string>(moves),
                               std::istream_iterator<std::string>());
        }
        std::vector<std::string> pool;
        for (std::size_t index = 0; index < 8192; ++index) {
            std::string text =
                movetext(games.at(below(games.size())), controls[index % controls.size()]);
            for (std::size_t start = 0; wrapped && start + 80 < text.size();) {
                start = text.rfind(' ', start + 80);
                text[start++] = '\n';
            }
            pool.push_back(std::move(text));
        }
        return pool;
    }

    std::string movetext(const std::vector<std::string>& moves, const Control& control) {
        const auto plies = std::clamp<std::size_t>(
            std::lround(std::gamma_distribution<>(5, 13.8)(random_)), 2, moves.size());
        const bool analysed = uniform() < 0.06;
        std::array clocks{control.base, control.base};
        std::string text;
        for (std::size_t ply = 0; ply < plies; ++ply) {
            int& clock = clocks[ply % 2];
            clock = std::max(
                        0, clock - static_cast<int>(-std::log(1 - uniform()) * control.base / 45)) +
                    control.increment;
            text += fmt::format("{}{} {} {{ {}[%clk {}:{:02}:{:02}] }} ", ply / 2 + 1,
                                ply % 2 == 0 ? "." : "...", moves[ply],
                                analysed ? fmt::format("[%eval {:.2f}] ", normal(0, 2)) : "",
                                clock / 3600, clock / 60 % 60, clock % 60);
        }
        text.pop_back();
        return text;
    }

    std::mt19937_64 random_;
    std::vector<std::string> names_;
    std::vector<double> strengths_;
    std::vector<double> activities_;
};

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv, argv + argc);
    const std::string& shape = arguments.at(1);
    const long count = std::stol(arguments.at(2));
    Generator generator(std::max(std::stoi(arguments.at(3)), 2), std::stoi(arguments.at(4)));
    if (shape == "lichess" || shape == "wrapped") {
        generator.lichess(count, shape == "wrapped");
    } else if (shape == "tags" || shape == "csv") {
        generator.matches(count, shape == "csv");
    } else if (shape == "account") {
        generator.account(count);
    } else if (shape == "doubles") {
        generator.doubles(count);
    } else if (shape == "fide-txt" || shape == "fide-xml") {
        generator.fide_list(count, shape == "fide-xml");
    } else {
        throw std::invalid_argument(shape);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nusage: generate SHAPE COUNT PLAYERS SEED\n", error.what());
    return 2;
}
