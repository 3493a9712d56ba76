#include "formats/files/csv.hpp"
#include "formats/files/json_lines.hpp"
#include "formats/readers.hpp"
#include "io/documents.hpp"
#include "io/parallel_pgn.hpp"
#include "io/read_ahead.hpp"
#include "io/refusal.hpp"
#include "io/unpack.hpp"
#include "kfactor/formats/pgn.hpp"
#include "kfactor/io/files.hpp"
#include "model/digest.hpp"
#include "model/text.hpp"
#include "pool/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <utility>

namespace kfactor::io {
namespace detail {
namespace {

bool have_same_bytes(const File& one, const File& other) {
    const auto buffers = std::make_unique<std::array<ReadBuffer, 2>>();
    for (std::uint64_t done = 0;;) {
        const std::string_view bytes = one.read_at(done, sizeof(ReadBuffer), buffers->front());
        if (bytes != other.read_at(done, sizeof(ReadBuffer), buffers->back())) {
            return false;
        }
        if (bytes.empty()) {
            return true;
        }
        done += bytes.size();
    }
}

class LadderFeeder {
public:
    LadderFeeder(Ladder& ladder, const Options& options, std::uint64_t total_bytes)
        : ladder_(ladder), options_(options), threads_(options.threads), progress_{0, total_bytes} {
    }

    void read(const std::filesystem::path& path) {
        const File file(path.string());
        const std::uint64_t earlier_files = progress_.bytes_done;
        listener_ = [this, earlier_files](std::uint64_t bytes) {
            progress_.bytes_done = std::max(progress_.bytes_done, earlier_files + bytes);
            if (options_.progress) {
                options_.progress(progress_);
            }
        };
        Stored stored(file, listener_);
        // A short file is known by its text, however it is packed; any other by its bytes.
        const auto is_same = [&](const Earlier& earlier) {
            return have_same_bytes(file, File(earlier.path.string()));
        };
        const auto read_all = [&] {
            unpack(stored,
                   {.text = [&](ByteStream& source,
                                const Signature& signature) { read_text(source, signature); },
                    .workbook =
                        [&](WorkbookReader book) {
                            must(ladder_.add_document(must(std::move(book).document())));
                        },
                    .several = true});
        };
        if (file.is_regular() && path != "-") {
            read_once(files_[{file.size(), digest(0, stored.start())}], {file.name(), path},
                      is_same, read_all);
        } else {
            read_all();
        }
        listener_(file.size());
    }

private:
    struct Earlier {
        std::string name;
        std::filesystem::path path;
        std::size_t first = 0; ///< Among the pool's files, of which an archive makes several.
        std::size_t last = 0;
    };

    /// By their size and a digest of their start.
    using LikeFiles = std::map<std::pair<std::uint64_t, std::uint64_t>, std::vector<Earlier>>;

    template <class IsSame, class Read>
    void read_once(std::vector<Earlier>& alike, Earlier file, IsSame is_same, Read read) {
        PoolReader& reader = ladder_.reader();
        if (const auto copied = std::ranges::find_if(alike, is_same); copied != alike.end()) {
            reader.pass_over_copy(copied->first, copied->last);
            Notes notes;
            notes.warn(copied->name == file.name
                           ? fmt::format("{} is given twice. Its games count once.", file.name)
                           : fmt::format("{} is a copy of {}. Its games count once.", file.name,
                                         copied->name));
            ladder_.remark(notes);
            return;
        }
        file.first = reader.files().size();
        read();
        file.last = reader.files().size();
        alike.push_back(std::move(file));
    }

    void read_text(ByteStream& input, const Signature& signature) {
        const std::string_view start = input.start();
        if (start.size() >= ByteStream::start_size) {
            read_games(input, signature);
            return;
        }
        read_once(
            texts_[{start.size(), digest(0, start)}], {input.name()},
            [](const Earlier& /*earlier*/) { return true; }, [&] { read_games(input, signature); });
    }

    void read_games(ByteStream& input, const Signature& signature) {
        // In any encoding but UTF-16, PGN can be scanned as bytes, and only its names decoded.
        // That will not do to compare a tag with a value beyond ASCII.
        const bool compares_bytes =
            std::ranges::all_of(ladder_.reader().selection().where, [](const auto& condition) {
                return std::ranges::all_of(condition.second, is_ascii);
            });
        if (compares_bytes && !looks_like_json(input.start()) &&
            sniff(input.start()).kind == Shape::Kind::pgn) {
            Decoder decoder(input.name(), options_.encoding);
            decoder.guess_also_by(input.start());
            must(ladder_.open(input.name(),
                              [&](std::string_view names) { return decoder.decode(names, true); }));
            if (const Stored* stored = input.stored();
                stored == nullptr || stored->file() == nullptr ||
                !scan_in_parallel(*stored->file(), threads_, ladder_, listener_)) {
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
            must(ladder_.add_document(document_of(text, {})));
            return;
        }
        must(ladder_.open(input.name()));
        if (kind == Shape::Kind::pgn) {
            scan([&] { return text.read(); });
        } else if (is_json) {
            read_json_lines(text);
        } else {
            read_csv(text);
        }
        must(ladder_.close());
        ladder_.remark(text.notes());
        ladder_.reader().note_encoding(text.encoding());
    }

    void read_csv(TextStream& text) {
        CsvSplitter splitter(text.name(), text.shape().separator);
        const auto fill = [&](CsvRows& rows) {
            const std::string chunk = text.read_up_to(ByteStream::start_size);
            must(splitter.split(chunk, rows));
            return !chunk.empty();
        };
        read_ahead<CsvRows>(threads_, fill, [&](const CsvRows& rows) {
            rows.each([&](std::size_t line, std::span<const std::string_view> cells) {
                must(ladder_.add_row(line, cells));
            });
        });
    }

    void read_json_lines(TextStream& text) {
        JsonLinesReader reader([&](std::size_t line, std::span<const std::string_view> cells) {
            must(ladder_.add_row(line, cells));
            return Result<void>();
        });
        const auto checked = [&](auto read) {
            if (!read) {
                refuse(in_file(std::move(read.error()), text.name()));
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
    LikeFiles files_;
    LikeFiles texts_;
};

/// 0 if one of them is a pipe.
std::uint64_t total_size(std::span<const std::filesystem::path> paths) {
    std::uint64_t total = 0;
    for (const std::filesystem::path& path : paths) {
        const auto size = size_of_file(path.string());
        if (!size) {
            return 0;
        }
        total += *size;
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
