#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/formats/players.hpp"
#include "kfactor/jobs/calculation.hpp"
#include "kfactor/jobs/request.hpp"

#include <optional>
#include <vector>

namespace kfactor {

struct NormReport {
    Date date;
    NormFacts facts;           ///< As they were taken.
    std::vector<GameRow> rows; ///< One for each round; `counted` if the game can count at all.
    std::vector<Norm> norms;   ///< The highest title first.
    std::optional<FileFacts> source;
    Notes notes;
    Speed speed = Speed::standard; ///< No other gives a norm.
    bool rounds_assumed = false;   ///< Rounds were added to reach the fewest that a norm takes.
    bool lacks_ratings = false;    ///< So nothing can be judged.
};

/// Whether the request's games make one of FIDE's title norms, or what they still must bring.
Result<NormReport> find_norms(const Request& request);

/// The same for a player card, or for the player whom the request names in a tournament's file.
Result<NormReport> find_norms(const Request& request, const Document& document,
                              const RosterSource& players = {});

} // namespace kfactor
