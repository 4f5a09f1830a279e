jsongauge_library(measure
    SOURCES behave_run.cpp codec/budget.cpp codec/cells.cpp codec/group.cpp codec/run.cpp codec/sampler.cpp
            codec/held_visit.cpp lineup.cpp
            engine_check.cpp measurement.cpp own_type.cpp codec/schedule.cpp verifier.cpp
            load/alone.cpp
            load/burst.cpp load/cells.cpp load/engine_server.cpp load/pacing.cpp load/presets.cpp load/rounds.cpp
            load/live_metrics.cpp load/setup.cpp load/user_service.cpp
    USES jsongauge::behave jsongauge::corpus jsongauge::engine jsongauge::json jsongauge::load jsongauge::model
         jsongauge::profile jsongauge::shape jsongauge::stats jsongauge::system jsongauge::verify fmt::fmt)
jsongauge_embed(jsongauge_measure presets/load.json)
