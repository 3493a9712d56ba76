#pragma once

#include <string>

// Shell completion, written from the definitions of the commands and options.
namespace kfactor::cli {

std::string bash_completion();
std::string zsh_completion();

} // namespace kfactor::cli
