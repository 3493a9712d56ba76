#pragma once

#include "formats/readers.hpp"
#include "formats/tables/reading.hpp"
#include "formats/tables/survey.hpp"

#include <array>
#include <span>
#include <string>

// What the letters and numbers in a column of results mean, which depends on its other values.
namespace kfactor::detail {

/// As `--words` takes it: "win", "draw" or "loss", "1F" or "0F", or "-" for a game not played.
Result<PairResult> read_meaning(std::string_view text);
std::string meaning_text(PairResult meaning);

/// Whether it is a letter that stands for a result in some language.
bool is_abbreviation(std::string_view text);

/// Fills in the outcome's words. Fails, with an offer, if its numbers can be read in two ways.
Result<void> learn_words(Outcome& outcome, const Reading& reading, const Survey& survey,
                         const NamedValues& given);

/// A value for `--words` that gives the unknown ones, commonest first, their likeliest meaning.
/// `results` counts the losses, draws and wins that could be read.
Offer offer_words(const Outcome& outcome, std::span<const std::string> unknown,
                  std::array<std::size_t, 3> results, const NamedValues& given);

} // namespace kfactor::detail
