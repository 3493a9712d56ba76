#include "formats/files/json_lines.hpp"
#include "formats/readers.hpp"
#include "io/csv.hpp"
#include "io/documents.hpp"
#include "io/parallel_pgn.hpp"
#include "io/read_ahead.hpp"
#include "io/refusal.hpp"
#include "io/unpack.hpp"
#include "kfactor/formats/pgn.hpp"
#include "kfactor/io/files.hpp"
#include "pool/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <system_error>
#include <utility>

namespace kfactor::io {
namespace detail {
namespace {

class LadderFeeder {
public:
    LadderFeeder(Ladder& ladder, const Options& options, std::uint64_t total_bytes)
        : ladder_(ladder), options_(options), threads_(options.threads), progress_{0, total_bytes} {
    }

    void read(const std::filesystem::path& path) {
        const File file(path);
        const std::uint64_t earlier_files = progress_.bytes_done;
        listener_ = [this, earlier_files](std::uint64_t bytes) {
            progress_.bytes_done = std::max(progress_.bytes_done, earlier_files + bytes);
            if (options_.progress) {
                options_.progress(progress_);
            }
        };
        Stored stored(file, listener_);
        doubt_repeat(stored);
        unpack(stored, {.text = [&](ByteStream& source,
                                    const Signature& signature) { read_games(source, signature); },
                        .workbook =
                            [&](WorkbookReader book) {
                                must(ladder_.add_document(must(std::move(book).document())));
                            },
                        .several = true});
        listener_(file.size());
    }

private:
    /// A copy under another name, as a second download makes, has the same size and start.
    void doubt_repeat(Stored& file) {
        const auto [first, added] = files_.try_emplace(
            {file.size(), std::hash<std::string_view>()(file.start())}, file.name());
        if (!added) {
            Notes notes;
            notes.warn(
                first->second == file.name()
                    ? fmt::format("{} is given twice, so its games are rated twice.", file.name())
                    : fmt::format("{} seems to be a copy of {}, so its games are rated twice.",
                                  file.name(), first->second));
            ladder_.remark(notes);
        }
    }

    void read_games(ByteStream& input, const Signature& signature) {
        // In any encoding but UTF-16, PGN can be scanned as bytes, and only its names decoded.
        if (sniff(input.start()).kind == Shape::Kind::pgn) {
            Decoder decoder(input.name(), options_.encoding);
            decoder.guess_also_by(input.start());
            must(ladder_.open(input.name(),
                              [&](std::string_view names) { return decoder.decode(names, true); }));
            if (const Stored* stored = input.stored();
                stored != nullptr && stored->file() != nullptr) {
                scan_in_parallel(*stored->file(), threads_, ladder_, listener_);
            } else {
                scan([&] { return input.read(); });
            }
            must(ladder_.close());
            ladder_.remark(decoder.notes());
            ladder_.reader().note_encoding(decoder.encoding());
            return;
        }

        TextStream text(input, options_.encoding, signature);
        const Shape::Kind kind = text.shape().kind;
        // A crosstable saved as CSV is small, and is told from a log by its rows.
        const bool is_long = input.start().size() >= ByteStream::start_size;
        const bool is_json = kind == Shape::Kind::lines && is_json_lines(input.start());
        if (kind != Shape::Kind::pgn &&
            ((kind != Shape::Kind::delimited && !is_json) || !is_long)) {
            must(ladder_.add_document(document_of(text, "")));
            return;
        }
        must(ladder_.open(input.name()));
        if (kind == Shape::Kind::pgn) {
            scan([&] { return text.read(); });
        } else if (is_json) {
            read_json_lines(text);
        } else {
            read_csv(text, threads_,
                     [&](std::size_t line, std::span<const std::string_view> cells) {
                         must(ladder_.add_row(line, cells));
                     });
        }
        must(ladder_.close());
        ladder_.remark(text.notes());
        ladder_.reader().note_encoding(text.encoding());
    }

    void read_json_lines(TextStream& text) {
        JsonLinesReader reader([&](std::size_t line, std::span<const std::string_view> cells) {
            must(ladder_.add_row(line, cells));
            return Result<void>();
        });
        const auto checked = [&](auto read) {
            if (!read) {
                throw Refusal(in_file(std::move(read.error()), text.name()));
            }
            return read;
        };
        for (std::string chunk = text.read(); !chunk.empty(); chunk = text.read()) {
            must(checked(reader.feed(chunk)));
        }
        ladder_.remark(must(checked(reader.finish())));
    }

    template <class Read>
    void scan(Read next_chunk) {
        PoolFeed feed(ladder_.reader().selection());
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
            if (feed.collector.size() >= games_at_a_time) {
                must(ladder_.reader().take(feed));
            }
        });
        scanner.finish();
        must(ladder_.reader().take(feed));
    }

    Ladder& ladder_;
    const Options& options_;
    unsigned threads_;
    Progress progress_;
    Listener listener_;
    std::map<std::pair<std::uint64_t, std::size_t>, std::string> files_;
};

/// 0 if one of them is a pipe.
std::uint64_t total_size(std::span<const std::filesystem::path> paths) {
    std::uint64_t total = 0;
    for (const std::filesystem::path& path : paths) {
        std::error_code unknown;
        total += std::filesystem::file_size(path, unknown);
        if (unknown) {
            return 0;
        }
    }
    return total;
}

} // namespace
} // namespace detail

Result<void> feed_ladder(Ladder& ladder, std::span<const std::filesystem::path> paths,
                         const Options& options) {
    return detail::caught<void>([&] {
        detail::LadderFeeder reader(ladder, options, detail::total_size(paths));
        for (const std::filesystem::path& path : paths) {
            reader.read(path);
        }
        return Result<void>();
    });
}

} // namespace kfactor::io
