jsongauge_library(measure
    SOURCES codec_cells.cpp codec_group.cpp codec_run.cpp codec_sampler.cpp lineup.cpp measurement.cpp schedule.cpp
            verifier.cpp
    USES jsongauge::corpus jsongauge::engine jsongauge::json jsongauge::model jsongauge::stats jsongauge::system
         jsongauge::verify fmt::fmt)
