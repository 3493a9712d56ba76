// Carries a pool on from its saved list: keep_pool list.csv WINNER LOSER

#include <kfactor/io/files.hpp>
#include <kfactor/kfactor.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

int main(int count, char** arguments) {
    if (count != 4) {
        std::cerr << "usage: keep_pool LIST WINNER LOSER\n";
        return 2;
    }
    const std::filesystem::path list = arguments[1];
    auto pool = kfactor::Pool::start({.today = {2026, 6, 15}, .player = {.k = 32}},
                                     std::filesystem::exists(list) ? kfactor::io::roster_file(list)
                                                                   : kfactor::RosterSource());
    const auto game = pool ? pool->record({{"winner", {arguments[2]}}, {"loser", {arguments[3]}}})
                           : std::unexpected(pool.error());
    if (!game) {
        std::cerr << to_string(game.error()) << '\n';
        return 1;
    }
    for (const kfactor::PlayerChange& player : game->players) {
        std::cout << player.name << ": " << player.new_rating << '\n';
    }
    return std::ofstream(list) << to_csv(*pool) << std::flush ? 0 : 1;
}
