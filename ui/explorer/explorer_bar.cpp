#include "ui/explorer/explorer_bar.h"

#include <QAbstractItemView>

#include "core/model/names.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

QComboBox* makeChoice(const QString& name, int characters) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setMaxVisibleItems(24);
    return box;
}

/// Leaves a list alone that has not changed, since a live run would close it under the pointer.
void setItems(QComboBox& box, const QStringList& texts, std::ptrdiff_t current) {
    bool same = box.count() == texts.size();
    for (int index = 0; same && index < box.count(); ++index) {
        same = box.itemText(index) == texts[index];
    }
    if (!same) {
        box.clear();
        box.addItems(texts);
        box.view()->setMinimumWidth(std::min(box.view()->sizeHintForColumn(0) + 40, 700));
    }
    box.setCurrentIndex(static_cast<int>(current));
    box.setToolTip(tooltipHtml(box.currentText()));
}

}  // namespace

ExplorerBar::ExplorerBar(Session& session)
    : session_(session),
      profile_(makeChoice("Profile on show", 9)),
      against_(makeChoice("Compared with", 9)),
      category_(makeChoice("Category", 9)),
      bottomUp_(session_.commands.checkBox(Command::BottomUp, "bottom-up")),
      perOperation_(session_.commands.checkBox(Command::TimePerOperation, "time per op")) {
    category_->addItem("all categories");
    for (const CpuCategory category : cpuCategories) {
        category_->addItem(toQt(nameOf(category)));
    }
    category_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bottomUp_->setToolTip("Start from the innermost functions, with their callers below (Alt+U)");
    search_->setAccessibleName("Search functions");
    search_->setPlaceholderText("Search: write|flush");
    search_->setToolTip("Marks the frames and filters the table; | separates alternatives (Ctrl+/)");
    search_->setClearButtonEnabled(true);
    setLayout(
        makeRow({profile_, makeLabel("against", "muted"), against_, category_, bottomUp_, perOperation_, search_}));

    connect(profile_, &QComboBox::activated, this,
            [this](int index) { emit seriesChosen(profiles_[index]->cell.series); });
    connect(against_, &QComboBox::activated, this, &ExplorerBar::chooseAgainst);
    connect(category_, &QComboBox::activated, this, &ExplorerBar::changed);
    connect(bottomUp_, &QCheckBox::toggled, this, &ExplorerBar::changed);
    connect(perOperation_, &QCheckBox::toggled, this, &ExplorerBar::changed);
    connect(search_, &QLineEdit::textChanged, this, &ExplorerBar::queryChanged);
    addCommands();
}

void ExplorerBar::addCommands() {
    session_.commands.on(Command::NextCategory, this, [this] {
        category_->setCurrentIndex((category_->currentIndex() + 1) % category_->count());
        emit changed();
    });
    session_.commands.on(Command::NextProfile, this, [this] {
        emit seriesChosen(profiles_[(profile_->currentIndex() + 1) % profiles_.size()]->cell.series);
    });
    compare_ = session_.commands.on(Command::CompareProfiles, this, [this] {
        against_->setFocus();
        against_->showPopup();
    });
    session_.commands.on(Command::SearchFunctions, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
}

void ExplorerBar::setSubject(const Subject& subject, const std::string& series) {
    const std::string before = profiles_.empty() ? "" : profiles_[profile_->currentIndex()]->cell.series;
    const Subject earlier = std::exchange(subject_, subject);
    profiles_ = profiledResults(*subject_.group);
    const auto placeOf = [&](const std::string& name) {
        return std::ranges::find_if(profiles_, [&](const Result* each) { return each->cell.series == name; });
    };
    auto shown = placeOf(series) != profiles_.end() ? placeOf(series) : placeOf(before);
    shown = shown != profiles_.end() ? shown : profiles_.begin();
    // Choosing the other side of a comparison turns it round.
    if ((*shown)->cell.series == againstName_ && earlier.group->name == subject_.group->name) {
        againstName_ = before;
    }

    QStringList names;
    QStringList otherNames{"nothing"};
    others_ = {nullptr};
    std::ptrdiff_t against = 0;
    const auto offer = [&](const Result* result, const std::string& name) {
        against = name == againstName_ || result->cell.label == againstName_ ? std::ssize(others_) : against;
        others_.push_back(result);
        otherNames << oneLine(name);
    };
    for (const Result* result : profiles_) {
        names << oneLine(result->cell.series);
        if (result != *shown) {
            offer(result, result->cell.series);
        }
    }
    for (const Group& group : subject_.report->groups) {
        for (const Result* result :
             group.name != subject_.group->name ? profiledResults(group) : std::vector<const Result*>()) {
            offer(result, result->cell.label);
        }
    }
    setItems(*profile_, names, shown - profiles_.begin());
    setItems(*against_, otherNames, against);
    against_->setEnabled(others_.size() > 1);
    compare_->setEnabled(others_.size() > 1);
    enablePerOperation();
}

void ExplorerBar::choose(const std::string& against, std::optional<CpuCategory> category) {
    const QSignalBlocker quiet(this);
    againstName_ = against;
    // Or the next subject could look like the comparison turned round.
    subject_ = {};
    profiles_.clear();
    category_->setCurrentIndex(category ? 1 + static_cast<int>(*category) : 0);
    search_->clear();
}

void ExplorerBar::chooseAgainst(int index) {
    const Result* other = others_[index];
    againstName_ = other == nullptr                            ? ""
                   : other->cell.group == subject_.group->name ? other->cell.series
                                                               : other->cell.label;
    against_->setCurrentIndex(index);
    enablePerOperation();
    emit changed();
}

void ExplorerBar::enablePerOperation() {
    const Result& result = *profiles_[profile_->currentIndex()];
    const Result* against = others_[against_->currentIndex()];
    const bool known = knowsCpuPerOperation(result) && (against == nullptr || knowsCpuPerOperation(*against));
    perOperation_->setEnabled(known);
    session_.commands[Command::TimePerOperation]->setEnabled(known);
    perOperation_->setText(result.load() ? "time per request" : "time per op");
    perOperation_->setToolTip(known ? "CPU time in place of shares: a share can rise while the cost falls (Alt+T)"
                                    : "The profile does not say how many operations it covers");
}

FlameRequest ExplorerBar::request() const {
    const int category = category_->currentIndex() - 1;
    return {.report = subject_.report,
            .result = profiles_[profile_->currentIndex()],
            .against = others_[against_->currentIndex()],
            .options = {.bottomUp = bottomUp_->isChecked(),
                        .category = category < 0 ? std::nullopt : std::optional(cpuCategories[category]),
                        .fromCodec = startsAtCodec(*subject_.report)},
            .perOperation = perOperation_->isChecked() && perOperation_->isEnabled()};
}

}  // namespace jsongauge::ui
