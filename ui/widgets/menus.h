#pragma once

#include <QMenuBar>

namespace jsongauge::ui {

/// The window's menus. Each view adds its own commands to them.
struct Menus {
    explicit Menus(QMenuBar& bar)
        : file(*bar.addMenu("&File")),
          edit(*bar.addMenu("&Edit")),
          run(*bar.addMenu("&Run")),
          engines(*bar.addMenu("E&ngines")),
          load(*bar.addMenu("&Load")),
          behaviour(*bar.addMenu("Behavi&our")),
          studies(*bar.addMenu("&Studies")),
          history(*bar.addMenu("Histor&y")),
          view(*bar.addMenu("&View")),
          help(*bar.addMenu("&Help")) {}

    QMenu& file;
    QMenu& edit;
    QMenu& run;
    QMenu& engines;
    QMenu& load;
    QMenu& behaviour;
    QMenu& studies;
    QMenu& history;
    QMenu& view;
    QMenu& help;
};

}  // namespace jsongauge::ui
