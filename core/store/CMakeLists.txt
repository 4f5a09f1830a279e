find_package(SQLite3 REQUIRED)

jsongauge_library(store UNTIMED
    SOURCES database.cpp schema.cpp store_history.cpp store_read.cpp store_write.cpp stored_profile.cpp
    USES jsongauge::json jsongauge::model jsongauge::system SQLite::SQLite3 fmt::fmt simdjson::simdjson)
jsongauge_embed(jsongauge_store migrations/001-runs.sql)
jsongauge_embed(jsongauge_store migrations/002-probes.sql)
jsongauge_embed(jsongauge_store migrations/003-history.sql)
jsongauge_embed(jsongauge_store migrations/004-method.sql)
