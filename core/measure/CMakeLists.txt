jsongauge_library(measure
    SOURCES codec_cells.cpp codec_group.cpp codec_run.cpp codec_sampler.cpp lineup.cpp measurement.cpp schedule.cpp
            verifier.cpp
            load/burst.cpp load/cells.cpp load/engine_server.cpp load/pacing.cpp load/presets.cpp load/rounds.cpp
            load/setup.cpp load/user_service.cpp
    USES jsongauge::corpus jsongauge::engine jsongauge::json jsongauge::load jsongauge::model jsongauge::profile
         jsongauge::stats jsongauge::system jsongauge::verify fmt::fmt)
target_sources(jsongauge_measure PRIVATE behave_run.cpp)
target_link_libraries(jsongauge_measure PUBLIC jsongauge::behave)
jsongauge_embed(jsongauge_measure presets/load.json)
