#pragma once

#include <QMenuBar>

namespace jsongauge::ui {

/// The window's menus. Each view adds its own commands to them.
struct Menus {
    explicit Menus(QMenuBar& bar)
        : file(*bar.addMenu("&File")),
          edit(*bar.addMenu("&Edit")),
          run(*bar.addMenu("&Run")),
          load(*bar.addMenu("&Load")),
          behaviour(*bar.addMenu("Behavi&our")),
          studies(*bar.addMenu("&Studies")),
          view(*bar.addMenu("&View")),
          help(*bar.addMenu("&Help")) {}

    QMenu& file;
    QMenu& edit;
    QMenu& run;
    QMenu& load;
    QMenu& behaviour;
    QMenu& studies;
    QMenu& view;
    QMenu& help;
};

}  // namespace jsongauge::ui
