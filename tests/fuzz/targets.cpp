// A libFuzzer target for each of our own parsers; KFACTOR_FUZZ_TARGET picks one. What a parser
// accepts is rated and reported too, so that no value it lets through can break the arithmetic.

#include <kfactor/kfactor.hpp>

#include <cstdlib>
#include <map>
#include <ranges>

namespace kfactor {
namespace {

std::vector<std::string> pieces(std::string_view text, char separator) {
    std::vector<std::string> found;
    for (const auto piece : std::views::split(text, separator)) {
        found.emplace_back(piece.begin(), piece.end());
    }
    return found;
}

Rows rows_of(std::string_view text) {
    Rows rows;
    const char separator = text.contains(';') ? ';' : ',';
    for (const std::string& line : pieces(text, '\n')) {
        rows.push_back({rows.size() + 1, pieces(line, separator)});
    }
    return rows;
}

/// The input's length picks the system, so that each gets its turn.
Request request_for(std::string_view text) {
    return {.today = {2026, 6, 15}, .system = systems()[text.size() % systems().size()]};
}

template <class Report>
void report(const Result<Report>& result) {
    if (result && to_csv(*result).empty()) {
        std::abort();
    }
}

void as_tournament(const Result<Document>& document, std::string_view text) {
    report(rate_tournament(request_for(text), *document));
    if (auto ladder = Ladder::start(request_for(text)); ladder && ladder->add_document(*document)) {
        report(std::move(*ladder).finish());
    }
}

void as_record(const Result<Document>& document, std::string_view text) {
    Request request = request_for(text);
    request.player.rating = text.size() % 3 == 0 ? std::optional(1800.0) : std::nullopt;
    report(rate_event(request, *document));
    report(rate_history(request, *document));
}

void fuzz_lines_as_tournament(std::string_view text) {
    sniff(text);
    as_tournament(text_document("", text), text);
}

void fuzz_lines_as_record(std::string_view text) {
    as_record(text_document("", text), text);
}

void fuzz_pgn(std::string_view text) {
    GameList games;
    PgnScanner scanner(games);
    scanner.feed(text.substr(0, text.size() / 3));
    scanner.feed(text.substr(text.size() / 3));
    scanner.finish();
    const auto document = pgn_document("", std::move(games));
    as_tournament(document, text);
    as_record(document, text);
}

void fuzz_tables(std::string_view text) {
    const auto document = table_document("", {rows_of(text)});
    as_tournament(document, text);
    as_record(document, text);
    [[maybe_unused]] const auto players = read_players_table("", {document->rows});
}

void fuzz_fide_list(std::string_view text) {
    const PlayerFilter everybody;
    Roster roster;
    FideListReader reader(everybody, roster);
    reader.feed(text.substr(0, text.size() / 3));
    reader.feed(text.substr(text.size() / 3));
    reader.finish();
    FideXmlReader xml(everybody, roster);
    std::string kept = xml.thin_out(text);
    kept += xml.thin_out("");
    if (kept != text) {
        std::abort();
    }
}

void fuzz_typed(std::string_view text) {
    OptionValues values;
    for (const std::string& line : pieces(text, '\n')) {
        values[line.substr(0, line.find('='))] = line.substr(line.find('=') + 1);
    }
    result_items(text);
    if (const auto request = read_request("event", values, {2026, 6, 15})) {
        report(rate_event(*request));
    }
}

} // namespace
} // namespace kfactor

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kfactor;
    static const auto target =
        std::map<std::string, void (*)(std::string_view)>{
            {"pgn", fuzz_pgn},
            {"trf", fuzz_lines_as_tournament},
            {"crosstable", fuzz_lines_as_tournament},
            {"uschess", fuzz_lines_as_tournament},
            {"card", fuzz_lines_as_record},
            {"fide-page", fuzz_lines_as_record},
            {"tables", fuzz_tables},
            {"fide-list", fuzz_fide_list},
            {"typed", fuzz_typed},
        }
            .at(std::getenv("KFACTOR_FUZZ_TARGET"));
    target({data, size});
    return 0;
}
