// Rates three games by FIDE's rules.

#include <kfactor/kfactor.hpp>

#include <iostream>

int main() {
    using kfactor::Score;

    kfactor::Request request;
    request.system = kfactor::find_system("fide");
    request.date = kfactor::Date{2026, 3, 14};
    request.player.rating = 1800;
    request.games = {{1750, Score::win}, {1820, Score::draw}, {1800, Score::draw}};

    const auto report = kfactor::rate_event(request);
    if (!report) {
        std::cerr << to_string(report.error()) << '\n';
        return 1;
    }
    std::cout << "new rating " << *report->after.rating << " ("
              << kfactor::show_change(*report->change) << ")\n";
}
