#pragma once

#include <QAction>
#include <QCheckBox>
#include <QMenuBar>

#include <functional>
#include <map>

namespace jsongauge::ui {

// clang-format off
enum class Menu {
    File, Edit, View, Measure, Help, Samples, History, Pages, Groups, Zoom, LogAxes, Explorer, Theme, Question,
    Options, Engines, Load, Behaviour, Studies, Languages
};

enum class Command {
    Open, OpenFolder, OpenAsOne, ExportImage, ExportChart, ExportReport, RunPlan, SavePlan, Quit, SearchRuns,
    OlderRun, NewerRun, NameRun, SaveRunPlan, OverTime, CompareWith, WhatDiffers, SwapRuns, DeleteRuns,
    UndoDeletion, DeletedRuns, Paste, RemoveFile, CopySummary, CopyImage, CopyChart, CopyMarkdown, CopyRows,
    CopyCode, CopyTypes, CopyCall, SavePatch, Migrate,
    FillWindow, ChartsAsTable, Details, Notes, StudyTable, Conditions, DismissMessages,
    SetP99Limit, NextGroup, PreviousFile, NextLanguage, CompareImportedBy, OnlyDifferences, ZoomIn, ZoomOut,
    MoveLeft, MoveRight, ResetZoom, BottomUp, TimePerOperation, NextCategory, NextProfile, CompareProfiles,
    SearchFunctions, ZoomToFunction, ZoomToCaller, SaveProfile, SystemTheme, LightTheme, DarkTheme, Measure, Cancel,
    Skip, Continue, Repeat, Remeasure, MeasureImported, Doctor, ChooseCurrent, ChooseModel, WeighFiles, MoreOptions,
    Decoding, Encoding, GenericValues, Structs, Buffers, Streams, LatencyTail, TimeLimit, CheckAll, CheckNone,
    MakeCurrent, ManageEngines, AddProgram, CompareVersions, UseGoType, CheckUnderLoad, LoadTest,
    CheckWithHeap, Worth, NotesRead,
    NotesWrite, Probe, ScoreFolder, FindCommand, About
};
// clang-format on

/// The window's menus, made from one table. A view says what each of its commands does, and when it may.
class Commands {
public:
    explicit Commands(QMenuBar& bar);

    QAction* operator[](Command command) const { return actions_.at(command); }
    QMenu& operator[](Menu menu) const { return *menus_.at(menu); }

    /// For as long as `owner` lives.
    QAction* on(Command command, const QObject* owner, const std::function<void()>& run) const;
    /// Makes it a switch, whose state is the action's.
    QAction* onToggle(Command command, const QObject* owner, const std::function<void(bool)>& run) const;
    /// A check box that always agrees with the command.
    QCheckBox* checkBox(Command command, const QString& text) const;

    /// For a menu that lists something, such as the samples or the pages.
    QAction* add(Menu menu, const QString& text, const QString& key, const QObject* owner,
                 const std::function<void()>& run) const;

private:
    std::map<Menu, QMenu*> menus_;
    std::map<Command, QAction*> actions_;
};

}  // namespace jsongauge::ui
