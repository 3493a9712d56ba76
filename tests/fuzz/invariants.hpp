#pragma once

#include <kfactor/kfactor.hpp>

#include <string_view>

// What holds of every answer, whatever the input was.
namespace kfactor::fuzz {

/// Ends the run, so that libFuzzer keeps the input.
void require(bool holds, std::string_view claim);

void check(const Error& error);
void check(const GameReport& report);
void check(const EventReport& report);
void check(const HistoryReport& report);
void check(const TournamentReport& report);
void check(const LadderReport& report);
void check(const FitReport& report);
void check(const Roster& roster);

template <class T>
void check(const Result<T>& result) {
    if (result) {
        check(*result);
    } else {
        check(result.error());
    }
}

} // namespace kfactor::fuzz
