#include "ui/views/language_tabs.h"

#include "core/analysis/report/languages.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

LanguageTabs::LanguageTabs(Session& session)
    : bar_(makeTabBar("Language on show")), next_(session.commands.on(Command::NextLanguage, this, [this] {
          bar_->setCurrentIndex((bar_->currentIndex() + 1) % bar_->count());
      })) {
    bar_->setProperty("look", "compact");
    bar_->setUsesScrollButtons(false);
    bar_->setToolTip("Compare only the engines of one language (Alt+G)");
    setLayout(makeRow({makeLabel("Show", "muted"), bar_}));
    connect(bar_, &QTabBar::currentChanged, this, [this, &session](int tab) {
        chosen_ = languages_[tab];
        session.reader.setLanguage(chosen_);
    });
    connect(&session, &Session::reportChanged, this, [this, &session] { setReport(*session.report()); });
    setReport({});
}

void LanguageTabs::setReport(const Report& report) {
    std::vector<std::string> languages{""};
    if (report.summary.kind == RunKind::Codec) {
        std::ranges::copy(languagesOf(report.engines), std::back_inserter(languages));
    }
    if (std::exchange(languages_, languages) == languages) {
        return;
    }
    const QSignalBlocker quiet(bar_);
    while (bar_->count() > 0) {
        bar_->removeTab(0);
    }
    for (const std::string& language : languages) {
        const int tab = bar_->addTab(language.empty() ? "all" : withoutMnemonic(oneLine(language).left(12)));
        bar_->setCurrentIndex(language == chosen_ ? tab : bar_->currentIndex());
    }
    bar_->updateGeometry();
    setHidden(languages.size() <= 2);
    next_->setEnabled(languages.size() > 2);
}

}  // namespace jsongauge::ui
