#include "kfactor/jobs/ladder.hpp"

#include "jobs/ladder/run.hpp"
#include "jobs/ladder/settings.hpp"
#include "jobs/pool_reading.hpp"
#include "model/failure.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor {

using namespace detail;

Result<Ladder> Ladder::start(const Request& request, RosterSource players, Observer observer) {
    KFACTOR_TRY(const Setup setup, set_up_ladder(request));
    PoolReader::Settings settings = pool_settings(request, *setup.system, std::move(players));
    settings.carries_on = true;
    Ladder ladder(std::make_unique<PoolReader>(std::move(settings)));
    ladder.run_ = std::make_unique<LadderRun>(setup, request, ladder.reader(), std::move(observer));
    return ladder;
}

Ladder::Ladder(std::unique_ptr<PoolReader> reader) : reader_(std::move(reader)) {}
Ladder::Ladder(Ladder&& other) noexcept = default;
Ladder& Ladder::operator=(Ladder&& other) noexcept = default;
Ladder::~Ladder() = default;

void Ladder::watch(std::function<void()> heartbeat) {
    if (heartbeat) {
        reader_->heartbeat = std::move(heartbeat);
    }
}

Result<void> Ladder::open(std::string name, Decode decode) {
    return reader_->open(std::move(name), std::move(decode));
}

Result<void> Ladder::add_row(std::size_t line, std::span<const std::string_view> cells) {
    return reader_->add_row(line, cells);
}

Result<void> Ladder::close() {
    return reader_->close();
}

void Ladder::remark(const Notes& notes) {
    reader_->remark(notes);
}

Result<void> Ladder::add_document(const Document& document) {
    KFACTOR_CHECK(open(document.name));
    KFACTOR_CHECK(reader_->add(document));
    return close();
}

Result<LadderReport> Ladder::finish() && {
    return run_ ? run_->finish()
                : misuse("", "This ladder only reads for a fit.", "Do not finish it.");
}

std::vector<CoursePoint> points_of(const Course& course) {
    if (course.rows.empty()) {
        return {};
    }
    // After a saved list, the rows begin later than the player did.
    const int earlier = course.rung.wins + course.rung.draws + course.rung.losses -
                        static_cast<int>(course.rows.size());
    std::vector<CoursePoint> points{
        {course.rows.front().game.when,
         earlier > 0 ? *course.rows.front().rating : course.rung.rating}};
    std::ranges::transform(course.rows, std::back_inserter(points), [](const GameRow& row) {
        return CoursePoint{row.game.when, *row.new_rating};
    });
    return points;
}

} // namespace kfactor
