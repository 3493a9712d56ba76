#pragma once

#include "kfactor/formats/games.hpp"

#include <memory>
#include <string_view>

namespace kfactor {

/// Reads the tags of PGN games from chunks of any size, and skips moves and comments. The bytes
/// may be UTF-8 or any 8-bit code page; they reach the sink as they are. It also reads the JSON
/// of Lichess and Chess.com, in UTF-8.
class PgnScanner {
public:
    explicit PgnScanner(GameSink& sink);
    PgnScanner(const PgnScanner&) = delete;
    PgnScanner& operator=(const PgnScanner&) = delete;
    ~PgnScanner();

    void feed(std::string_view chunk);

    /// Ends the input. Returns whether an Event tag would start a new game here, in which case a
    /// second scanner can take over from such a tag with the same result.
    bool finish();

    /// The line breaks read so far.
    std::size_t lines() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace kfactor
