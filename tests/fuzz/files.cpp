#include "files.hpp"

#include "invariants.hpp"

#include <kfactor/io/files.hpp>
#include <kfactor/io/zip.hpp>

#include <nlohmann/json.hpp>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::fuzz {
namespace {

constexpr Date day_of_reading{2026, 6, 15};

bool is_utf8(const std::string& text) {
    using Handler = nlohmann::json::error_handler_t;
    const nlohmann::json json = text;
    return json.dump(-1, ' ', false, Handler::ignore) ==
           json.dump(-1, ' ', false, Handler::replace);
}

/// A file in memory, which leaves nothing behind when a run is cut short.
std::filesystem::path file_holding(std::string_view bytes) {
    static const std::string path = "/proc/self/fd/" + std::to_string(memfd_create("input", 0));
    std::ofstream file(path, std::ios::binary);
    require((file << bytes << std::flush).good(), "the input can be written");
    return path;
}

void open_as_document(std::string_view bytes) {
    const auto document = io::read_document("input", bytes);
    if (!document) {
        check(document.error());
        return;
    }
    for (const Row& row : document->rows) {
        require(std::ranges::all_of(row.cells, is_utf8), "every cell is UTF-8");
    }
    check(rate_tournament({.today = day_of_reading}, *document));
}

void open_as_ladder(const std::filesystem::path& path) {
    Ladder ladder = Ladder::start({.today = day_of_reading}).value();
    if (const auto fed = io::feed_ladder(ladder, std::array{path}); !fed) {
        check(fed.error());
        return;
    }
    check(std::move(ladder).finish());
}

} // namespace

void fuzz_file(std::string_view bytes) {
    open_as_document(bytes);
    const std::filesystem::path path = file_holding(bytes);
    open_as_ladder(path);
    check(io::roster_file(path)(PlayerFilter()));
}

void fuzz_sheet(std::string_view xml) {
    const KReport any_report =
        find_k({.today = day_of_reading, .player = {.rating = 1800}}).value();
    auto parts = to_workbook(view_of(any_report)).value();
    const auto sheet = std::ranges::find(parts, "xl/worksheets/sheet1.xml", &PackagePart::path);
    require(sheet != parts.end(), "a workbook has a first sheet");
    sheet->content = xml;
    fuzz_file(io::zipped(parts).value());
}

void fuzz_open_document(std::string_view xml) {
    const std::vector<PackagePart> parts{{"META-INF/manifest.xml", "<manifest/>"},
                                         {"content.xml", std::string(xml)}};
    open_as_document(io::zipped(parts).value());
}

} // namespace kfactor::fuzz
