#include "report/display.hpp"
#include "report/text/drawing.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <vector>

namespace kfactor::detail {
namespace {

using ColumnKind = view::Column::Kind;

constexpr std::size_t gap = 2;

/// A table's text, which is gathered to learn the widths and then laid out.
class Grid {
public:
    Grid(const view::Table& table, const TextStyle& style)
        : columns_(table.columns), style_(style), widths_(columns_.size()) {
        add_row([](const view::Column& column) {
            return column.brief.empty() ? column.heading : std::string(column.brief);
        });
        for (std::size_t row = 0; row < table.rows; ++row) {
            const view::RowFacts facts = table.facts(row);
            add_row([row](const view::Column& column) { return clear_of_mark(column, row); },
                    facts.note.empty() ? facts.highlight : facts.note);
        }
        if (table.has_total()) {
            add_row([](const view::Column& column) { return column.total.text; });
        }
    }

    /// Whether the lines fit without cutting an ordinary name short.
    bool is_roomy() const {
        constexpr std::size_t ordinary_name = 20;
        std::size_t total = 0;
        for (std::size_t index = 0; index < widths_.size(); ++index) {
            total += gap + (columns_[index].kind == ColumnKind::name
                                ? std::min(widths_[index], ordinary_name)
                                : widths_[index]);
        }
        return total <= line_width + gap;
    }

    void draw(std::string& text) {
        shrink_names();
        text.reserve(text.size() + (lines_ + 1) * (line_width + 1));
        for (std::string_view rest = cells_; !rest.empty();) {
            const std::size_t start = text.size();
            for (std::size_t index = 0; index < columns_.size(); ++index) {
                add_padded(text, next_cell(rest), index);
            }
            end_line(text, start, next_cell(rest));
        }
    }

private:
    static std::string clear_of_mark(const view::Column& column, std::size_t row) {
        std::string text = column.cell(row).text;
        if (!text.ends_with(column.mark)) {
            text.append(column.mark.size(), ' ');
        }
        return text;
    }

    static std::string_view next_cell(std::string_view& rest) {
        const std::string_view cell(rest.begin(), std::ranges::find(rest, '\t'));
        rest.remove_prefix(cell.size() + 1);
        return cell;
    }

    template <class TextOf>
    void add_row(TextOf text_of, std::string_view remark = "") {
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            widths_[index] = std::max(widths_[index], add_cell(text_of(columns_[index])));
        }
        add_cell(remark);
        ++lines_;
    }

    /// Returns the cell's width.
    std::size_t add_cell(std::string_view text) {
        std::size_t width = text.size();
        if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
            cells_ += text;
        } else {
            const std::string safe = printable(text);
            width = width_of(safe, style_);
            cells_ += safe;
            only_ascii_ = false;
        }
        cells_ += '\t';
        return width;
    }

    void shrink_names() {
        constexpr std::size_t narrowest = 14;
        std::size_t total = 0;
        for (const std::size_t width : widths_) {
            total += width + gap;
        }
        for (std::size_t index = 0; index < widths_.size() && total > line_width + gap; ++index) {
            if (columns_[index].kind == ColumnKind::name && widths_[index] > narrowest) {
                const auto cut = std::min(total - line_width - gap, widths_[index] - narrowest);
                widths_[index] -= cut;
                total -= cut;
            }
        }
    }

    void add_padded(std::string& line, std::string_view cell, std::size_t index) const {
        const std::size_t width = widths_[index];
        const std::size_t natural = only_ascii_ ? cell.size() : width_of(cell, style_);
        if (natural > width) {
            const Prefix shown = fitting(cell, width - 1, style_);
            line.append(cell.substr(0, shown.bytes))
                .append("…")
                .append(width - 1 - shown.width + gap, ' ');
            return;
        }
        const ColumnKind kind = columns_[index].kind;
        const bool left =
            kind == ColumnKind::text || kind == ColumnKind::name || kind == ColumnKind::date;
        const std::size_t start = line.size() + (left ? 0 : width - natural);
        line.resize(line.size() + cell.size() + width - natural + gap, ' ');
        cell.copy(&line[start], cell.size());
    }

    /// A remark that does not fit gets a line of its own.
    void end_line(std::string& text, std::size_t start, std::string_view remark) const {
        const bool fits = remark.empty() || width_of(std::string_view(text).substr(start), style_) +
                                                    width_of(remark, style_) <=
                                                line_width;
        if (fits) {
            text += remark;
        }
        text.resize(text.find_last_not_of(' ') + 1);
        text += '\n';
        if (!fits) {
            text += to_paragraph("(" + std::string(remark) + ")", "       ", style_);
        }
    }

    std::span<const view::Column> columns_;
    TextStyle style_;
    std::vector<std::size_t> widths_;
    std::size_t lines_ = 0;
    bool only_ascii_ = true;
    std::string cells_; ///< Each ends in a tab, which no printable text holds; a remark ends a row.
};

} // namespace

void draw_table(std::string& text, const view::Table& table, const TextStyle& style) {
    view::Table shown = table;
    while (true) {
        Grid grid(shown, style);
        const auto spare = std::ranges::find_if(shown.columns.rbegin(), shown.columns.rend(),
                                                &view::Column::spare);
        if (spare == shown.columns.rend() || grid.is_roomy()) {
            grid.draw(text);
            return;
        }
        shown.columns.erase(std::prev(spare.base()));
    }
}

} // namespace kfactor::detail
