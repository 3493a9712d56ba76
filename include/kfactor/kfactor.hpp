#pragma once

// Everything that the library offers. Start with Request and rate_event.

#include "kfactor/dispatch/door.hpp"
#include "kfactor/formats/pgn.hpp"
#include "kfactor/jobs/event.hpp"
#include "kfactor/jobs/fit.hpp"
#include "kfactor/jobs/game.hpp"
#include "kfactor/jobs/history.hpp"
#include "kfactor/jobs/k.hpp"
#include "kfactor/jobs/ladder.hpp"
#include "kfactor/jobs/norm.hpp"
#include "kfactor/jobs/options.hpp"
#include "kfactor/jobs/pool.hpp"
#include "kfactor/jobs/read.hpp"
#include "kfactor/jobs/tournament.hpp"
#include "kfactor/model/numbers.hpp"
#include "kfactor/report/csv.hpp"
#include "kfactor/report/documents.hpp"
#include "kfactor/report/json.hpp"
#include "kfactor/report/text.hpp"
