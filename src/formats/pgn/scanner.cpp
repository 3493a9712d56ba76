#include "formats/pgn/book.hpp"
#include "formats/pgn/conditions.hpp"
#include "formats/pgn/game.hpp"
#include "formats/pgn/moves.hpp"
#include "formats/readers.hpp"
#include "formats/sites/site_games.hpp"
#include "kfactor/formats/pgn.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor {

using namespace detail;

/// A scan stops `lookahead` bytes short of the data and leaves them for the next chunk. So a tag
/// is never split, and the inner loops need not look for the end of the data.
class PgnScanner::State {
public:
    explicit State(GameSink& sink)
        : sink_(sink), keeps_ending_(sink.wants_endings()), book_(sink.wants_openings),
          filter_(sink.where) {}

    void feed(std::string_view chunk) {
        if (!has_begun_ && rest_.size() + chunk.size() >= lookahead) {
            begin(rest_ + std::string(chunk.substr(0, lookahead - rest_.size())));
        }
        if (json_) {
            json_->feed(chunk);
            return;
        }
        if (chunk.size() <= 2 * lookahead) {
            rest_ += chunk;
            if (rest_.size() >= 2 * lookahead) {
                rest_.erase(0, scan(rest_.data(), rest_.size() - lookahead));
            }
            return;
        }
        const std::size_t waiting = rest_.size();
        rest_ += chunk.substr(0, lookahead);
        chunk.remove_prefix(scan(rest_.data(), waiting) - waiting);
        rest_ = chunk.substr(scan(&chunk.front(), chunk.size() - lookahead));
    }

    bool finish() {
        if (!has_begun_) {
            begin(rest_);
        }
        if (json_) {
            json_->finish();
            return false;
        }
        const std::size_t size = rest_.size();
        rest_.append(lookahead, ' ');
        end_of_data_ = rest_.data() + size;
        scan(rest_.data(), size);
        end_of_data_ = nullptr;
        rest_.clear();
        const bool clean = !moves_.in_comment && (seen_ == 0 || saw_moves_ || has(pgn::event));
        if (moves_.in_comment) {
            sink_.findings.doubt(
                game_line_, "A comment in this game is never closed. The file may be cut short.");
        }
        end_game();
        return clean;
    }

    std::size_t lines() const { return (json_ ? json_->line() : moves_.line) - 1; }

private:
    enum class Place : std::uint8_t { between_tokens, moves, rest_of_line };
    static constexpr std::size_t lookahead = pgn::longest_tag + 128;

    void begin(std::string_view start) {
        has_begun_ = true;
        if (looks_like_json(start)) {
            json_.emplace(sink_).feed(rest_);
        }
    }

    /// Reads at least `size` bytes, and returns how many it read.
    std::size_t scan(const char* begin, std::size_t size) {
#ifdef KFACTOR_AVX2
        if (pgn::Avx2::available()) {
            return scan_with_avx2(begin, size);
        }
#endif
        return scan_with<pgn::AnyProcessor>(begin, size);
    }

#ifdef KFACTOR_AVX2
    // Flattening compiles all that it calls for AVX2, but for what is marked noinline.
    KFACTOR_AVX2 __attribute__((flatten)) std::size_t scan_with_avx2(const char* begin,
                                                                     std::size_t size) {
        return scan_with<pgn::Avx2>(begin, size);
    }
#endif

    template <class Processor>
    std::size_t scan_with(const char* begin, std::size_t size) {
        const char* const end = begin + size;
        const char* at = begin;
        while (at < end) {
            if (place_ == Place::between_tokens) {
                at = read_plain_tags<Processor>(at, end);
                at = at < end ? read_token(at, at == begin ? last_byte_ : at[-1]) : at;
            } else if (place_ == Place::moves) {
                const char* const from = at;
                const pgn::Stop stop = pgn::skip_moves<Processor>(at, end, moves_);
                note_moves({from, at});
                end_moves(stop, at);
            } else {
                at = std::find_if(at, end, [](char c) { return c == '\n' || c == '\r'; });
                place_ = at < end ? Place::between_tokens : place_;
            }
        }
        last_byte_ = at == begin ? last_byte_ : at[-1];
        keep_values();
        return at - begin;
    }

    const char* read_token(const char* at, char before) {
        if (*at == '[') {
            return read_odd_tag(at, before);
        }
        if (is_space(*at)) {
            moves_.line += *at == '\n' ? 1 : 0;
        } else if (*at == ';' || (*at == '%' && (before == '\n' || before == '\r'))) {
            place_ = Place::rest_of_line;
        } else {
            place_ = Place::moves;
            saw_moves_ = true;
            moves_.in_comment = *at == '{';
            note_moves({at, 1});
        }
        return at + 1;
    }

    void end_moves(pgn::Stop stop, const char* at) {
        if (stop == pgn::Stop::mark) {
            place_ = Place::between_tokens;
        } else if (stop == pgn::Stop::swallowed_game) {
            meet_game_in_comment({at, pgn::longest_tag});
        }
    }

    /// A comment may quote a game. But if the next brace does not close it, its own was forgotten.
    [[gnu::noinline]] void meet_game_in_comment(std::string_view ahead) {
        const std::size_t brace = ahead.find_first_of("{}");
        if (brace != std::string_view::npos && ahead[brace] == '}') {
            sink_.findings.doubt(moves_.line,
                                 "What looks like a game lies inside a comment, and is "
                                 "not read. A \"}\" may be missing above.");
            return;
        }
        sink_.findings.doubt(game_line_, "A comment in this game is never closed. It is taken to "
                                         "end where the next game begins.");
        moves_.in_comment = false;
        place_ = Place::between_tokens;
    }

    void note_moves(std::string_view moves) {
        book_.read(moves);
        fingerprint_.read(moves, moves_.line);
        if (keeps_ending_) {
            pgn::extend_ending(ending_, moves);
        }
    }

    template <class Processor>
    const char* read_plain_tags(const char* at, const char* end) {
        const bool is_filtered = filter_.is_active();
        for (std::size_t count = 0; at < end && *at == '['; ++count) {
            __builtin_prefetch(at + pgn::bytes_ahead);
            const pgn::TagPair pair =
                pgn::read_plain_tag<Processor>(at, heads_[count % heads_.size()]);
            if (pair.length == 0) {
                break;
            }
            note_tag(pair.tag);
            values_[pair.tag] = {at + pair.value_start, pair.value_size};
            if (is_filtered) [[unlikely]] {
                filter_.see(pgn::name_of_tag({at, pair.length}), values_[pair.tag]);
            }
            at += pair.length;
            if (*at == '\n') {
                ++at;
                ++moves_.line;
            } else if (*at == '\r' && at[1] == '\n') {
                at += 2;
                ++moves_.line;
                fingerprint_.has_long_breaks = true;
            }
        }
        return at;
    }

    [[gnu::noinline]] const char* read_odd_tag(const char* at, char before) {
        const pgn::TagPair pair = pgn::read_loose_tag({at, pgn::longest_tag});
        const bool starts_line = before == '\n' || before == '\r';
        if (pair.length == 0 && saw_moves_ && (pair.tag >= pgn::end_date || !starts_line)) {
            place_ = Place::moves; // a bracket among the moves
            return at + 1;
        }
        note_tag(pair.tag);
        if (pair.length == 0) {
            if (pair.tag <= pgn::black_elo && broken_.empty()) {
                broken_ = is_too_long(at)
                              ? too_long(pair.tag)
                              : fmt::format("The {} tag is not of the form [Name \"value\"].",
                                            pgn::tag_names[pair.tag]);
                game_line_ = moves_.line;
            } else if (pair.tag < pgn::end_date && is_too_long(at)) {
                sink_.findings.doubt(moves_.line, too_long(pair.tag),
                                     "The game is read without it.");
            }
            place_ = Place::rest_of_line;
            return at + 1;
        }
        kept_[pair.tag] = pgn::unescaped({at + pair.value_start, pair.value_size});
        values_[pair.tag] = kept_[pair.tag];
        filter_.see(pgn::name_of_tag({at, pair.length}), values_[pair.tag]);
        moves_.line += std::count(at, at + pair.length, '\n');
        return at + pair.length;
    }

    bool is_too_long(const char* tag) const {
        const std::string_view allowed(tag, pgn::longest_tag);
        return allowed.find_first_of("\r\n") == std::string_view::npos &&
               (end_of_data_ == nullptr || tag + pgn::longest_tag < end_of_data_);
    }

    static std::string too_long(pgn::Tag tag) {
        return fmt::format("The {} tag is too long: the limit is {} bytes.", pgn::tag_names[tag],
                           pgn::longest_tag);
    }

    /// A tag starts a new game after moves or, since moves may be absent, when its name repeats.
    void note_tag(pgn::Tag tag) {
        const unsigned bit = 1U << std::min(tag, pgn::end_date);
        if (saw_moves_ || (seen_ & bit & ~other_bit) != 0 ||
            (tag == pgn::event && (seen_ & essential_bits) == essential_bits &&
             last_tag_line_ + 1 < moves_.line)) {
            end_game();
        }
        game_line_ = seen_ == 0 ? moves_.line : game_line_;
        last_tag_line_ = moves_.line;
        seen_ |= bit;
    }

    [[gnu::noinline]] void end_game() {
        const bool is_wanted = !filter_.is_active() || filter_.keeps();
        const bool is_game = (seen_ & ~other_bit) != 0;
        if (!broken_.empty()) {
            sink_.findings.damaged(game_line_, std::exchange(broken_, {}));
        } else if (is_game && is_wanted) {
            pgn::deliver_game(values_, ending_, fingerprint_, book_.line(), game_line_, sink_);
        } else if (is_game) {
            sink_.findings.leave_out(filtered_out);
        }
        if (keeps_ending_) {
            sink_.findings.attribute(game_line_, values_[pgn::white], values_[pgn::black]);
            ending_.clear();
        }
        book_ = pgn::BookMoves(sink_.wants_openings);
        values_ = {};
        seen_ = 0;
        saw_moves_ = false;
        fingerprint_ = {};
    }

    /// Copies the open game's values out of the chunk, which is about to go.
    [[gnu::noinline]] void keep_values() {
        for (std::size_t tag = 0; tag < values_.size(); ++tag) {
            kept_[tag] = values_[tag];
            values_[tag] = kept_[tag];
        }
    }

    bool has(pgn::Tag tag) const { return (seen_ & 1U << tag) != 0; }

    static constexpr unsigned other_bit = 1U << pgn::end_date;
    static constexpr unsigned essential_bits =
        1U << pgn::white | 1U << pgn::black | 1U << pgn::result;

    GameSink& sink_;
    bool has_begun_ = false;
    std::optional<SiteScanner> json_;
    bool keeps_ending_;
    pgn::BookMoves book_;
    pgn::TagFilter filter_;
    pgn::Fingerprint fingerprint_;
    std::string ending_;
    std::string rest_;
    const char* end_of_data_ = nullptr; ///< In the last scan, where the padding starts.
    char last_byte_ = '\n';
    Place place_ = Place::between_tokens;
    pgn::Moves moves_;

    std::array<pgn::TagHead, 32> heads_;
    pgn::TagValues values_;
    std::array<std::string, pgn::other_tag + 1> kept_;
    unsigned seen_ = 0;
    bool saw_moves_ = false;
    std::string broken_; ///< What is wrong with a tag that the game cannot do without.
    std::size_t game_line_ = 1;
    std::size_t last_tag_line_ = 1;
};

PgnScanner::PgnScanner(GameSink& sink) : state_(std::make_unique<State>(sink)) {}

PgnScanner::~PgnScanner() = default;

void PgnScanner::feed(std::string_view chunk) {
    state_->feed(chunk);
}

bool PgnScanner::finish() {
    return state_->finish();
}

std::size_t PgnScanner::lines() const {
    return state_->lines();
}

} // namespace kfactor
