add_subdirectory(verify)
add_subdirectory(behave)
add_subdirectory(generator)

jsongauge_library(measure UNTIMED
    SOURCES
        behave_run.cpp
        engine_check.cpp
        lineup.cpp
        measurement.cpp
        own_type.cpp
        verifier.cpp
        codec/budget.cpp
        codec/cells.cpp
        codec/compiled_types.cpp
        codec/group.cpp
        codec/held_visit.cpp
        codec/pace.cpp
        codec/plausibility.cpp
        codec/pursuit.cpp
        codec/rounds.cpp
        codec/run.cpp
        codec/sampler.cpp
        codec/schedule.cpp
        codec/sharing.cpp
        codec/slices.cpp
        codec/trial.cpp
        load/alone.cpp
        load/burst.cpp
        load/cells.cpp
        load/collector.cpp
        load/engine_server.cpp
        load/live_metrics.cpp
        load/mix.cpp
        load/mix_server.cpp
        load/rate_search.cpp
        load/servers.cpp
        load/serving_engine.cpp
        load/pacing.cpp
        load/presets.cpp
        load/rounds.cpp
        load/setup.cpp
        load/turns.cpp
        load/user_service.cpp
        migrate/changes.cpp
        migrate/made_up.cpp
        migrate/reactions.cpp
        migrate/search.cpp
        migrate/spelling.cpp
    USES jsongauge::behave jsongauge::input jsongauge::engines jsongauge::json jsongauge::generator jsongauge::model
        jsongauge::profile jsongauge::report jsongauge::shape jsongauge::stats jsongauge::system jsongauge::verify
        fmt::fmt)
jsongauge_embed(jsongauge_measure presets/load.json)
