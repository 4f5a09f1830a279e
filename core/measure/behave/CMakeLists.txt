jsongauge_library(behave
    SOURCES judge.cpp prober.cpp probes.cpp skipped_work.cpp
    USES jsongauge::input jsongauge::engines jsongauge::json jsongauge::model jsongauge::shape jsongauge::system
         jsongauge::verify fmt::fmt)
jsongauge_embed(jsongauge_behave probes.txt)
