#include "ui/session/commands.h"

#include <array>
#include <variant>

namespace jsongauge::ui {
namespace {

/// A command, a menu within a menu, or else a separator.
struct MenuEntry {
    Menu menu = Menu::File;
    std::variant<std::monostate, Command, Menu> what;
    const char* text = "";
    const char* key = "";
};

constexpr std::array<std::pair<Menu, const char*>, 5> menuBarEntries{{{Menu::File, "&File"},
                                                                      {Menu::Edit, "&Edit"},
                                                                      {Menu::View, "&View"},
                                                                      {Menu::Measure, "&Measure"},
                                                                      {Menu::Help, "&Help"}}};

constexpr auto menuEntries = std::to_array<MenuEntry>({
    {Menu::File, Command::Open, "&Open…", "Ctrl+O"},
    {Menu::File, Command::OpenFolder, "Open &Folder…", "Ctrl+Shift+O"},
    {Menu::File, Command::OpenAsOne, "Open Folder as O&ne File…", "Ctrl+Alt+Shift+O"},
    {Menu::File, Menu::Samples, "Open &Sample"},
    {Menu::File},
    {Menu::File, Command::ExportImage, "&Export Image…", "Ctrl+E"},
    {Menu::File, Command::ExportChart, "Export This &Chart…", "Ctrl+Alt+Shift+E"},
    {Menu::File, Command::ExportReport, "Export &Report…", "Ctrl+Alt+E"},
    {Menu::File, Command::SavePatch, "Save the Migration's &Patch…", "Ctrl+Alt+Shift+S"},
    {Menu::File},
    {Menu::File, Command::RunPlan, "Run a P&lan File…", "Ctrl+Alt+O"},
    {Menu::File, Command::SavePlan, "Sa&ve the Next Run's Plan…", "Ctrl+S"},
    {Menu::File, Menu::History, "&History"},
    {Menu::File},
    {Menu::File, Command::Quit, "&Quit", "Ctrl+Q"},
    {Menu::History, Command::SearchRuns, "&Search the Runs", "Ctrl+Alt+F"},
    {Menu::History, Command::OlderRun, "&Older Run", "Alt+Left"},
    {Menu::History, Command::NewerRun, "Newer Run", "Alt+Right"},
    {Menu::History},
    {Menu::History, Command::NameRun, "&Name and Note…", "Ctrl+Alt+N"},
    {Menu::History, Command::SaveRunPlan, "Save Its &Plan…", "Ctrl+Alt+S"},
    {Menu::History, Command::OverTime, "Selected Result Over &Time…", "Ctrl+Alt+H"},
    {Menu::History},
    {Menu::History, Command::CompareWith, "&Compare With…", "Ctrl+="},
    {Menu::History, Command::WhatDiffers, "&What Differs…", "Ctrl+Alt+W"},
    {Menu::History, Command::SwapRuns, "Sw&ap the Two Runs", "Ctrl+Alt+X"},
    {Menu::History},
    {Menu::History, Command::DeleteRuns, "&Delete the Selected Runs", "Ctrl+Del"},
    {Menu::History, Command::UndoDeletion, "&Undo the Last Deletion", "Ctrl+Z"},
    {Menu::History, Command::DeletedRuns, "D&eleted Runs…", "Ctrl+Alt+Z"},
    {Menu::Edit, Command::Paste, "&Paste JSON or Files", "Ctrl+V"},
    {Menu::Edit, Command::RemoveFile, "&Remove File from the List", "Del"},
    {Menu::Edit},
    {Menu::Edit, Command::CopySummary, "Copy &Summary", "Ctrl+Shift+X"},
    {Menu::Edit, Command::CopyImage, "Copy Charts as &Image", "Ctrl+Shift+C"},
    {Menu::Edit, Command::CopyChart, "Copy &This Chart", "Ctrl+Alt+Shift+C"},
    {Menu::Edit, Command::CopyMarkdown, "Copy Report as Mar&kdown", "Ctrl+Alt+C"},
    {Menu::Edit, Command::CopyRows, "&Copy Table Rows", "Ctrl+C"},
    {Menu::Edit, Command::CopyCode, "Copy the Co&de", "Ctrl+D"},
    {Menu::Edit, Command::CopyCall, "Copy the Migration's C&all", "Ctrl+Alt+Shift+D"},
    {Menu::Edit, Command::CopyTypes, "Copy the T&ypes", "Ctrl+Shift+G"},
    {Menu::View, Menu::Pages, "&Page"},
    {Menu::View, Menu::Groups, "&On Show"},
    {Menu::View, Command::FillWindow, "&Fill the Window", "F11"},
    {Menu::View, Command::ChartsAsTable, "Charts as a &Table", "F12"},
    {Menu::View},
    {Menu::View, Command::Details, "Table and &Details", "Alt+L"},
    {Menu::View, Command::Notes, "&Notes", "Alt+I"},
    {Menu::View, Command::StudyTable, "Published and Measured", "Ctrl+Shift+J"},
    {Menu::View, Command::Conditions, "Conditions of the &Run", "Ctrl+Alt+I"},
    {Menu::View},
    {Menu::View, Menu::Zoom, "&Zoom"},
    {Menu::View, Menu::LogAxes, "Lo&garithmic Axis"},
    {Menu::View, Menu::Explorer, "CPU E&xplorer"},
    {Menu::View},
    {Menu::View, Command::DismissMessages, "Dismiss &Messages", "Ctrl+K"},
    {Menu::View, Menu::Theme, "Th&eme"},
    {Menu::Pages, Command::SetP99Limit, "Set the Sweep's p99 L&imit", "Ctrl+M"},
    {Menu::Pages},
    {Menu::Groups, Command::NextGroup, "Next Group", "Ctrl+."},
    {Menu::Groups, Command::PreviousFile, "&Previous File", "Ctrl+PgUp"},
    {Menu::Groups, Command::NextLanguage, "Next &Language", "Alt+G"},
    {Menu::Groups, Command::CompareImportedBy, "Compare Imported Benchmarks b&y…", "Ctrl+Alt+B"},
    {Menu::Groups, Command::OnlyDifferences, "Only Probes That &Differ", "Ctrl+F"},
    {Menu::Zoom, Command::ZoomIn, "Zoom &In", "Ctrl++"},
    {Menu::Zoom, Command::ZoomOut, "Zoom &Out", "Ctrl+-"},
    {Menu::Zoom, Command::MoveLeft, "Move &Left", "Alt+Shift+Left"},
    {Menu::Zoom, Command::MoveRight, "Move &Right", "Alt+Shift+Right"},
    {Menu::Zoom, Command::ResetZoom, "Reset &Zoom", "Ctrl+0"},
    {Menu::Explorer, Command::BottomUp, "&Bottom-Up", "Alt+U"},
    {Menu::Explorer, Command::TimePerOperation, "CPU &Time per Operation or Request", "Alt+T"},
    {Menu::Explorer, Command::NextCategory, "Next &Category", "Alt+K"},
    {Menu::Explorer, Command::NextProfile, "&Next Profile", "Alt+P"},
    {Menu::Explorer, Command::CompareProfiles, "Compare &With…", "Alt+W"},
    {Menu::Explorer, Command::SearchFunctions, "&Search Functions", "Ctrl+/"},
    {Menu::Explorer, Command::ZoomToFunction, "&Zoom to the Selected Function", "Alt+Z"},
    {Menu::Explorer, Command::ZoomToCaller, "Zoom &Out to the Caller", "Alt+Shift+Z"},
    {Menu::Explorer, Command::SaveProfile, "Save the &Profile as pprof or Folded Stacks…", "Alt+Shift+P"},
    {Menu::Theme, Command::SystemTheme, "&System Theme", "Alt+0"},
    {Menu::Theme, Command::LightTheme, "&Light Theme", "Alt+1"},
    {Menu::Theme, Command::DarkTheme, "Dar&k Theme", "Alt+2"},
    {Menu::Measure, Command::Measure, "&Measure", "Ctrl+R"},
    {Menu::Measure, Command::Cancel, "&Cancel", "Esc"},
    {Menu::Measure, Command::Skip, "S&kip to the Next Run", "Shift+Esc"},
    {Menu::Measure, Command::Migrate, "Plan the S&witch", "Ctrl+Alt+Shift+M"},
    {Menu::Measure, Command::CheckWithHeap, "Check the Answer With a &Heap", "Ctrl+Alt+Shift+H"},
    {Menu::Measure, Command::Worth, "Wha&t It Is Worth…", "Ctrl+Alt+Shift+W"},
    {Menu::Measure, Command::Continue, "C&ontinue This Run", "Ctrl+Alt+U"},
    {Menu::Measure, Command::Repeat, "&Repeat This Run", "Ctrl+Alt+R"},
    {Menu::Measure, Command::Remeasure, "Re-measure Both, &Interleaved", "Ctrl+Alt+Shift+R"},
    {Menu::Measure, Command::MeasureImported, "Measure the Imported &JSON as a Payload", "Ctrl+Alt+J"},
    {Menu::Measure},
    {Menu::Measure, Menu::Question, "&Question"},
    {Menu::Measure, Menu::Options, "O&ptions"},
    {Menu::Measure, Menu::Engines, "&Engines"},
    {Menu::Measure},
    {Menu::Measure, Menu::Load, "Under &Load"},
    {Menu::Measure, Menu::Behaviour, "&Behaviour"},
    {Menu::Measure, Menu::Studies, "&Studies"},
    {Menu::Measure, Command::Doctor, "Doctor: Check This M&achine…", "Ctrl+Alt+D"},
    {Menu::Question, Command::ChooseCurrent, "The &Codec That You Use…", "Alt+N"},
    {Menu::Question, Command::ChooseModel, "&Structs or Generic Values…", "Alt+S"},
    {Menu::Question, Command::WeighFiles, "&Files and Their Weights…", "Alt+O"},
    {Menu::Question, Menu::Languages, "&Language"},
    {Menu::Options, Command::MoreOptions, "&More Options", "Ctrl+Shift+M"},
    {Menu::Options},
    {Menu::Options, Command::Decoding, "Measure &Decoding", "Ctrl+Shift+D"},
    {Menu::Options, Command::Encoding, "Measure &Encoding", "Ctrl+Shift+E"},
    {Menu::Options, Command::GenericValues, "Measure &Generic Values", "Ctrl+Shift+I"},
    {Menu::Options, Command::Structs, "Measure St&ructs", "Ctrl+Shift+Y"},
    {Menu::Options, Command::Buffers, "Measure B&uffers", "Ctrl+Shift+K"},
    {Menu::Options, Command::Streams, "Measure &Streams", "Ctrl+Shift+S"},
    {Menu::Options, Command::LatencyTail, "Time Enough Operations for &p99", "Ctrl+Shift+P"},
    {Menu::Options, Command::TimeLimit, "Set the &Time Limit", "Ctrl+T"},
    {Menu::Engines, Command::CheckAll, "Check &All Engines", "Ctrl+Shift+A"},
    {Menu::Engines, Command::CheckNone, "Check &No Engine", "Ctrl+Shift+N"},
    {Menu::Engines, Command::MakeCurrent, "Compare With the &Selected Engine", "Ctrl+B"},
    {Menu::Engines},
    {Menu::Engines, Command::ManageEngines, "&Manage…", "Ctrl+Alt+M"},
    {Menu::Engines, Command::AddProgram, "Add a &Program…", "Ctrl+Alt+A"},
    {Menu::Engines, Command::CompareVersions, "Compare &Versions and Settings…", "Ctrl+Alt+V"},
    {Menu::Engines, Command::UseGoType, "Use Your &Go Type…", "Ctrl+Alt+G"},
    {Menu::Load, Command::CheckUnderLoad, "&Check the Answer Under Load…", "Ctrl+Shift+H"},
    {Menu::Load, Command::LoadTest, "Load Test…", "Ctrl+Shift+T"},
    {Menu::Load, Command::NotesRead, "notes-read", "Ctrl+Shift+R"},
    {Menu::Load, Command::NotesWrite, "notes-write", "Ctrl+Shift+W"},
    {Menu::Behaviour, Command::Probe, "&Probe the Checked Engines", "Ctrl+Shift+B"},
    {Menu::Behaviour, Command::ScoreFolder, "Score a &Folder of y_, n_ and i_ Files…", "Ctrl+Shift+F"},
    {Menu::Help, Command::FindCommand, "&Commands and Keys…", "F1"},
    {Menu::Help, Command::About, "&About jsongauge", "Shift+F1"},
});

}  // namespace

Commands::Commands(QMenuBar& bar) {
    for (const auto& [menu, title] : menuBarEntries) {
        menus_[menu] = bar.addMenu(title);
    }
    for (const MenuEntry& entry : menuEntries) {
        QMenu& menu = *menus_.at(entry.menu);
        if (const auto* command = std::get_if<Command>(&entry.what)) {
            (actions_[*command] = menu.addAction(entry.text))->setShortcut(QKeySequence(entry.key));
        } else if (const auto* inner = std::get_if<Menu>(&entry.what)) {
            menus_[*inner] = menu.addMenu(entry.text);
        } else {
            menu.addSeparator();
        }
    }
}

QAction* Commands::on(Command command, const QObject* owner, const std::function<void()>& run) const {
    QObject::connect(actions_.at(command), &QAction::triggered, owner, run);
    return actions_.at(command);
}

QAction* Commands::onToggle(Command command, const QObject* owner, const std::function<void(bool)>& run) const {
    actions_.at(command)->setCheckable(true);
    QObject::connect(actions_.at(command), &QAction::toggled, owner, run);
    return actions_.at(command);
}

QCheckBox* Commands::checkBox(Command command, const QString& text) const {
    auto* box = new QCheckBox(text);
    const QAction* action = onToggle(command, box, [box](bool checked) { box->setChecked(checked); });
    QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    return box;
}

QAction* Commands::add(Menu menu, const QString& text, const QString& key, const QObject* owner,
                       const std::function<void()>& run) const {
    QAction* action = menus_.at(menu)->addAction(text);
    action->setShortcut(QKeySequence(key));
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

}  // namespace jsongauge::ui
