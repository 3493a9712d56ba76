#pragma once

// Everything that the library offers. Start with Request and rate_event.

#include "kfactor/formats/editing.hpp"
#include "kfactor/jobs/event.hpp"
#include "kfactor/jobs/game.hpp"
#include "kfactor/jobs/k.hpp"
#include "kfactor/jobs/options.hpp"
#include "kfactor/model/numbers.hpp"
#include "kfactor/report/csv.hpp"
#include "kfactor/report/display.hpp"
#include "kfactor/report/json.hpp"
