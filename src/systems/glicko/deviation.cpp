#include "systems/glicko/deviation.hpp"

#include "kfactor/model/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kfactor::detail::glicko {

Evidence weigh(double lead, double opponent_rd, Score score) {
    const double phi = opponent_rd / scale;
    const double g = 1 / std::sqrt(1 + 3 * phi * phi / (std::numbers::pi * std::numbers::pi));
    // Beyond 30 the expectation would round to 1, and the game would carry no information at all.
    const double expected = 1 / (1 + std::exp(-std::clamp(g * lead / scale, -30.0, 30.0)));
    return {expected, g * g * expected * (1 - expected), g * (points(score) - expected), g};
}

double forecast(double lead, double rd, double opponent_rd) {
    return weigh(lead, std::sqrt(rd * rd + opponent_rd * opponent_rd), Score::draw).expected;
}

double narrowed(double rd, double information) {
    return scale / std::sqrt(scale * scale / (rd * rd) + information);
}

double new_volatility(double rd, double volatility, double information, double surprise,
                      double tau) {
    constexpr int most_steps = 200; // the paper saw 19 at most
    const double v = 1 / information;
    const double delta = v * surprise;
    const double spread = rd * rd / (scale * scale) + v;
    const double start = std::log(volatility * volatility);
    const auto f = [&](double x) {
        const double e = std::exp(x);
        return e * (delta * delta - spread - e) / (2 * (spread + e) * (spread + e)) -
               (x - start) / (tau * tau);
    };

    double a = start;
    double b = delta * delta > spread ? std::log(delta * delta - spread) : start - tau;
    for (int step = 0; step < most_steps && delta * delta <= spread && f(b) < 0; ++step) {
        b -= tau;
    }
    double fa = f(a);
    double fb = f(b);
    for (int step = 0; step < most_steps && std::abs(b - a) > 1e-6 && fa != fb; ++step) {
        const double c = a + (a - b) * fa / (fb - fa);
        const double fc = f(c);
        if (fc * fb <= 0) {
            a = b;
            fa = fb;
        } else {
            fa /= 2;
        }
        b = c;
        fb = fc;
    }
    return std::exp(a / 2);
}

void note_guessed_rd(const Game& game, double guess, Notes& notes) {
    if (!game.against.rd) {
        notes.add(fmt::format("An opponent's unknown RD is taken as {}.", guess));
    }
}

void start_with(Player& player, double rating, double rd, Notes& notes) {
    if (!player.rating) {
        player.rating = rating;
        notes.add(fmt::format("A player without a rating starts at {}.", rating));
    }
    if (!player.rd) {
        player.rd = rd;
        notes.add(fmt::format("The player's unknown RD is taken as {}.", rd));
    }
}

void add_details(Rated& rated) {
    const Player& player = rated.after;
    const double low = *player.rating - 1.96 * *player.rd;
    const double high = *player.rating + 1.96 * *player.rd;
    rated.details.push_back({"new_rd", "RD", *player.rd, 1, true});
    if (player.volatility) {
        rated.details.push_back({"new_volatility", "Volatility", *player.volatility, 5});
    }
    rated.details.push_back(
        {"interval", "95% interval", fmt::format("{:.0f} to {:.0f}", low, high)});
}

std::vector<std::string> working_of(const Evidence& evidence, double old_rd, double rd,
                                    Score score) {
    return {
        fmt::format("Weight of the opponent's rating, from its RD: g = {:.3f}", evidence.weight),
        fmt::format("Expected score = {:.3f}", evidence.expected),
        fmt::format("New RD = {:.1f}, from {:.1f}", rd, old_rd),
        fmt::format("Change = {:.1f}² / {:.1f} × {:.3f} × ({} − {:.3f}) = {}", rd, scale,
                    evidence.weight, points(score), evidence.expected,
                    show_change(gain(rd, evidence.surprise))),
    };
}

} // namespace kfactor::detail::glicko
