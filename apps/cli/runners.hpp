#pragma once

#include "commands.hpp"

// Each command: from its arguments, through the library, to standard output.
namespace kfactor::cli {

void run_game(const Arguments& arguments);
void run_event(const Arguments& arguments);
void run_k(const Arguments& arguments);
void run_history(const Arguments& arguments);
void run_tournament(const Arguments& arguments);
void run_ladder(const Arguments& arguments);
void run_web(const Arguments& arguments);

} // namespace kfactor::cli
