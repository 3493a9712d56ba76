// Rates a tournament from a file of any kind: TRF, PGN, CSV, a workbook or a saved crosstable.

#include <kfactor/io/files.hpp>
#include <kfactor/kfactor.hpp>

#include <chrono>
#include <iostream>

namespace {

kfactor::Result<kfactor::TournamentReport> rate(const char* path) {
    const auto document = kfactor::io::open_document(path);
    if (!document) {
        return std::unexpected(document.error());
    }
    const auto now = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    kfactor::Request request;
    request.today = kfactor::date_from_day_number(static_cast<int>(now.time_since_epoch().count()));
    return kfactor::rate_tournament(request, *document);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: rate_file FILE\n";
        return 2;
    }
    const auto report = rate(argv[1]);
    if (!report) {
        std::cerr << to_string(report.error()) << '\n';
        return 1;
    }
    std::cout << kfactor::to_csv(*report);
    for (const kfactor::Note& note : report->notes) {
        std::cerr << note.text << '\n';
    }
}
