#include "files/pools.hpp"

#include "failure.hpp"
#include "files/csv.hpp"
#include "files/parallel_pgn.hpp"
#include "files/read_ahead.hpp"
#include "files/xlsx.hpp"

#include <kfactor/formats/pgn.hpp>

#include <filesystem>
#include <limits>

namespace kfactor::cli {
namespace {

class PoolReader {
public:
    PoolReader(Ladder& ladder, unsigned threads, std::uint64_t total_bytes)
        : ladder_(ladder), threads_(threads), progress_(total_bytes) {}

    void read(const FileName& file) {
        Input input(file.path);
        input.on_read([&](std::uint64_t bytes) { progress_.reach(bytes); });
        if (is_workbook(input)) {
            must(ladder_.add_document(must(table_document(input.name(), read_workbook(input)))));
        } else {
            do {
                read_member(input, file);
            } while (input.next_member());
        }
        progress_.next_file();
    }

private:
    void read_member(Input& input, const FileName& file) {
        // In any encoding but UTF-16, PGN can be scanned as bytes, and only its names decoded.
        if (sniff(input.start()).kind == Shape::Kind::pgn) {
            Decoder decoder(file.encoding);
            must(ladder_.open(input.name(),
                              [&](std::string_view names) { return decoder.decode(names, true); }));
            if (input.plain_file() != nullptr) {
                scan_in_parallel(*input.plain_file(), threads_, ladder_, progress_);
            } else {
                scan([&] { return input.read(); });
            }
            must(ladder_.close());
            ladder_.remark(decoder.notes());
            return;
        }

        TextStream text(input, file.encoding, std::numeric_limits<std::uint64_t>::max());
        const Shape::Kind kind = text.shape().kind;
        // A crosstable saved as CSV is small, and is told from a log by its rows.
        const bool is_long = input.start().size() >= std::size_t{256} << 10;
        if (kind != Shape::Kind::pgn && (kind != Shape::Kind::delimited || !is_long)) {
            must(ladder_.add_document(read_document(text, "")));
            return;
        }
        must(ladder_.open(input.name()));
        if (kind == Shape::Kind::pgn) {
            scan([&] { return text.read(); });
        } else {
            read_csv(text, threads_,
                     [&](std::size_t line, std::span<const std::string_view> cells) {
                         must(ladder_.add_row(line, cells));
                     });
        }
        must(ladder_.close());
        ladder_.remark(text.notes());
    }

    template <class Read>
    void scan(Read next_chunk) {
        LadderFeed feed(ladder_);
        PgnScanner scanner(feed);
        const auto fill = [&](std::string& block) {
            block.clear();
            bool more = true;
            while (more && block.size() < std::size_t{1} << 20) {
                const auto chunk = next_chunk();
                block += chunk;
                more = !chunk.empty();
            }
            return more;
        };
        read_ahead<std::string>(threads_, fill, [&](const std::string& block) {
            scanner.feed(block);
            if (feed.size() >= games_at_a_time) {
                must(ladder_.take(feed));
            }
        });
        scanner.finish();
        must(ladder_.take(feed));
    }

    Ladder& ladder_;
    unsigned threads_;
    Progress progress_;
};

/// 0 if one of them is a pipe.
std::uint64_t total_size(std::span<const FileName> files) {
    std::uint64_t total = 0;
    for (const FileName& file : files) {
        std::error_code unknown;
        total += std::filesystem::file_size(file.path, unknown);
        if (unknown) {
            return 0;
        }
    }
    return total;
}

} // namespace

void feed_ladder(Ladder& ladder, std::span<const FileName> files, unsigned threads) {
    PoolReader reader(ladder, threads, total_size(files));
    for (const FileName& file : files) {
        reader.read(file);
    }
}

} // namespace kfactor::cli
