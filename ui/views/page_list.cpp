#include "ui/views/page_list.h"

namespace jsongauge::ui {
namespace {

constexpr int pageRowHeight = 26;

bool isOfCodecs(const Subject& subject) {
    return subject.report->summary.kind == RunKind::Codec && subject.report->measured() != nullptr;
}

}  // namespace

PageList::PageList(Session& session) : pages_(chartTabs().begin(), chartTabs().end()) {
    setAccessibleName("Pages");
    setProperty("look", "pages");
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pages_.insert(
        std::ranges::find(pages_, std::string_view("flame"), &ChartTab::name),
        {{dataChanges, "Data changes", "Ctrl+Alt+K", isOfCodecs}, {underLoad, "Under load", "Ctrl+Alt+P", isOfCodecs}});
    for (const ChartTab& page : pages_) {
        auto* row = new QListWidgetItem(page.title, this);
        row->setToolTip(page.key);
        row->setSizeHint({0, pageRowHeight});
        commands_.push_back(
            session.commands.add(Menu::Pages, page.title, page.key, this, [this, name = page.name] { choose(name); }));
    }
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) { choose(pages_[row].name); });
}

void PageList::setSubject(const Subject& subject) {
    const QSignalBlocker quiet(this);
    int shown = 0;
    for (int row = 0; row < count(); ++row) {
        const bool applies = !subject.report->groups.empty() && pages_[row].applies(subject);
        setRowHidden(row, !applies);
        commands_[row]->setEnabled(applies);
        shown += applies ? 1 : 0;
    }
    setCurrentRow(isRowHidden(chosen_) ? 0 : chosen_);
    setFixedHeight(shown * pageRowHeight);
    viewport()->update();
}

void PageList::choose(std::string_view name) {
    chosen_ = static_cast<int>(std::ranges::find(pages_, name, &ChartTab::name) - pages_.begin());
    emit chosen();
}

}  // namespace jsongauge::ui
