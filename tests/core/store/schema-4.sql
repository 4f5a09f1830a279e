-- A short codec run and a load run as a release with schema 4 stored them. Do not update it.
-- To keep it small, each engine has only its first cell and no source text, and most buckets and profiles are left out.

PRAGMA journal_mode = WAL;
PRAGMA application_id = 1246971713;
PRAGMA user_version = 4;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE cells (
    run        INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    label      TEXT NOT NULL,
    group_name TEXT NOT NULL,
    series     TEXT NOT NULL,
    parameters TEXT NOT NULL, -- JSON
    baseline   INTEGER NOT NULL,
    verdict    TEXT,          -- NULL until the cell is reached
    reason     TEXT, quote_offset INTEGER, quote_length INTEGER,
    PRIMARY KEY (run, position),
    UNIQUE (run, label)
);
INSERT INTO "cells" VALUES(1,0,'rapidjson · notes (sample) · decode','notes (sample) · decode','rapidjson','{"corpus":"notes (sample)","engine":"rapidjson","io":"buffer","model":"generic","op":"decode","threads":"1"}',1,'exact','',0,0);
INSERT INTO "cells" VALUES(1,1,'simdjson · notes (sample) · decode','notes (sample) · decode','simdjson','{"corpus":"notes (sample)","engine":"simdjson","io":"buffer","model":"generic","op":"decode","threads":"1"}',0,'exact','',0,0);
INSERT INTO "cells" VALUES(2,0,'rapidjson/stream · notes-read · 32 connections · Boost.Beast','notes-read · 32 connections · Boost.Beast','rapidjson/stream','{"connections":"32","corpus":"notes (sample)","duration_s":"0.1","engine":"rapidjson","generator_threads":"1","io":"stream","model":"typed","op":"encode","p99_limit_ms":"10","stack":"Boost.Beast","threads":"1","timeout_s":"5","warmup_s":"0.1","workload":"notes-read"}',1,'exact','',0,0);
INSERT INTO "cells" VALUES(2,1,'rapidjson/buffer · notes-read · 32 connections · Boost.Beast','notes-read · 32 connections · Boost.Beast','rapidjson/buffer','{"connections":"32","corpus":"notes (sample)","duration_s":"0.1","engine":"rapidjson","generator_threads":"1","io":"buffer","model":"typed","op":"encode","p99_limit_ms":"10","stack":"Boost.Beast","threads":"1","timeout_s":"5","warmup_s":"0.1","workload":"notes-read"}',0,'exact','',0,0);
CREATE TABLE corpora (
    run         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    source      TEXT NOT NULL, -- the path's own bytes, which JSON cannot always hold
    description TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);
INSERT INTO "corpora" VALUES(1,0,'sample:notes','{"name":"notes (sample)","source":"sample:notes","digest":"xxh3-128:38978c1064192936f64b8f4eff09e7dd","bytes":25501,"minified_bytes":25501,"documents":1,"depth":3,"objects":100,"arrays":101,"strings":500,"numbers":100,"booleans":100,"nulls":0,"notices":[]}');
INSERT INTO "corpora" VALUES(2,0,'sample:notes','{"name":"notes (sample)","source":"sample:notes","digest":"xxh3-128:38978c1064192936f64b8f4eff09e7dd","bytes":25501,"minified_bytes":25501,"documents":1,"depth":3,"objects":100,"arrays":101,"strings":500,"numbers":100,"booleans":100,"nulls":0,"notices":[]}');
CREATE TABLE differences (
    id          INTEGER PRIMARY KEY,
    run         INTEGER NOT NULL,
    cell        INTEGER NOT NULL,
    description TEXT NOT NULL, -- JSON
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
CREATE TABLE engines (
    run         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    description TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);
INSERT INTO "engines" VALUES(1,0,'{"id":"rapidjson","available":true,"version":"1.1.0","order":2,"default_baseline":false,"language":"C++","library":"RapidJSON","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1","settings":"default flags: approximate floats, no UTF-8 validation; not in situ; one memory pool for each operation; the reader, the writer and the output buffer are reused; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, a new Document for each body, at most 1024 deep; notes go straight to the Writer","standard_library":false,"collects":false,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"skips":{"decode":["no UTF-8 validation"]}}');
INSERT INTO "engines" VALUES(1,1,'{"id":"simdjson","available":true,"version":"3.0.1 (haswell)","order":0,"default_baseline":false,"language":"C++","library":"simdjson","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1; shared library as installed","settings":"DOM; padded input; the parser and each document''s tape are reused; minify returns a new string; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, notes are read into structs, and written by the formatter behind minify, which is not public API","standard_library":false,"collects":false,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":"","note":"It reuses its documents'' memory, where other codecs free theirs and allocate again."}],"skips":{"decode":[]}}');
INSERT INTO "engines" VALUES(2,0,'{"id":"rapidjson","available":true,"version":"1.1.0","order":2,"default_baseline":false,"language":"C++","library":"RapidJSON","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1","settings":"default flags: approximate floats, no UTF-8 validation; not in situ; one memory pool for each operation; the reader, the writer and the output buffer are reused; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, a new Document for each body, at most 1024 deep; notes go straight to the Writer","standard_library":false,"collects":false,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"skips":{"decode":["no UTF-8 validation"],"encode":["no HTML escaping","unsorted keys"]}}');
CREATE TABLE histogram_buckets (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    metric TEXT NOT NULL,
    lowest INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (run, cell, metric, lowest),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "histogram_buckets" VALUES(1,1,'latency_ppm',1515520,3);
INSERT INTO "histogram_buckets" VALUES(2,0,'latency_ns',7274496,39);
INSERT INTO "histogram_buckets" VALUES(2,0,'latency_ns GET /notes',7274496,39);
INSERT INTO "histogram_buckets" VALUES(2,1,'latency_ns',2424832,119);
INSERT INTO "histogram_buckets" VALUES(2,1,'latency_ns',3031040,3);
INSERT INTO "histogram_buckets" VALUES(2,1,'latency_ns GET /notes',2424832,119);
INSERT INTO "histogram_buckets" VALUES(2,1,'latency_ns GET /notes',3031040,3);
CREATE TABLE probe_results (
    run         INTEGER NOT NULL,
    cell        INTEGER NOT NULL,
    probe       INTEGER NOT NULL,
    outcome     TEXT NOT NULL,
    returned    TEXT NOT NULL, -- clipped, for display
    reason      TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (run, cell, probe),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE,
    FOREIGN KEY (run, probe) REFERENCES probes ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE probes (
    run       INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    id        TEXT NOT NULL,
    title     TEXT NOT NULL,
    op        TEXT NOT NULL,
    input     TEXT NOT NULL, -- clipped, for display
    go_type   TEXT NOT NULL,
    unchanged TEXT NOT NULL,
    demand    TEXT NOT NULL,
    PRIMARY KEY (run, position)
);
CREATE TABLE profiles (
    id      INTEGER PRIMARY KEY,
    run     INTEGER NOT NULL,
    cell    INTEGER NOT NULL,
    profile TEXT NOT NULL, -- JSON
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
INSERT INTO "profiles" VALUES(2,1,1,'{"period_ns":499082.0,"operations":6276,"functions":["_start","__libc_start_main","[libc.so.6]","jsongauge::runWorker","jsongauge::Session::answer","jsongauge::Session::dispatch","jsongauge::MeasuredCell::profile","jsongauge::ThreadTeam::run","jsongauge::ThreadTeam::perform","std::function::operator()","std::_Function_handler::_M_invoke","__invoke_r","__invoke_impl","operator()","jsongauge::MeasuredCell::operate","jsongauge::codecs::SimdjsonDom::decode","simdjson::dom::parser::parse_into_document","simdjson::haswell::dom_parser_implementation::parse","simdjson::haswell::dom_parser_implementation::stage1","simdjson::haswell::dom_parser_implementation::stage2"],"stacks":[[1,[14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[137,[18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[167,[19,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]]]}');
CREATE TABLE runs (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT NOT NULL,
    state       TEXT NOT NULL,
    title       TEXT NOT NULL,
    started_ms  INTEGER NOT NULL,
    finished_ms INTEGER,
    owner       TEXT NOT NULL, -- the measuring process, to tell a live run from an abandoned one
    seed        INTEGER NOT NULL,
    plan        TEXT NOT NULL, -- JSON
    machine     TEXT NOT NULL  -- JSON
, name TEXT NOT NULL DEFAULT '', note TEXT NOT NULL DEFAULT '', notices TEXT NOT NULL DEFAULT '[]', deleted_ms INTEGER, method TEXT);
INSERT INTO "runs" VALUES(1,'codec','complete','notes (sample)',1798606410085,1798606410466,'15160 395428 ea666cad-5599-47d4-a833-4bdffad4d443',827185,'{"engines":["rapidjson","simdjson"],"baseline":"","ops":["decode"],"models":["generic"],"ios":["buffer"],"threads":[1],"budget_s":0.3,"study":"","precision_percent":10.0}','{"condition_quota_cores":"none","cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}','','','[]',NULL,'{"sampling":"together","test":"t","claims":"baseline-and-winner","error_rate":0.05,"error_rate_is_per_group":false,"same_within":0.02,"precision":0.1,"extra_rounds":2,"warmup_s":0.012,"warmup_collections":5.0,"least_sample_s":0.01,"sample_collections":2.0,"slice_s":0.012,"calm_slice_s":0.048}');
INSERT INTO "runs" VALUES(2,'load','complete','notes-read',1798606410710,1798606412523,'15281 395491 ea666cad-5599-47d4-a833-4bdffad4d443',127744,'{"workload":"notes-read","engines":["rapidjson"],"ops":["encode","decode"],"ios":["stream","buffer"],"connections":[32],"rates":[],"p99_limit_ms":10.0,"duration_s":0.1,"rounds":2,"study":"","server_cpus":[0],"generator_cpus":[1]}','{"condition_other_load_cores":"0.000","condition_quota_cores":"none","condition_steal":"0.000","condition_throttled":"0.000","cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}','','','[]',NULL,'{"sampling":"together","test":"t","claims":"baseline-and-winner","error_rate":0.05,"error_rate_is_per_group":false,"same_within":0.02,"precision":0.05,"extra_rounds":2,"warmup_s":0.012,"warmup_collections":5.0,"least_sample_s":0.01,"sample_collections":2.0,"slice_s":0.012,"calm_slice_s":0.048}');
CREATE TABLE samples (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    metric TEXT NOT NULL,
    value  REAL NOT NULL, process INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run, cell, round, metric),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "samples" VALUES(1,0,0,'clock_ns',390.0,15255);
INSERT INTO "samples" VALUES(1,0,0,'fixed_work_ns',6.96454999342677183449e+04,15255);
INSERT INTO "samples" VALUES(1,0,0,'iterations',83.0,15255);
INSERT INTO "samples" VALUES(1,0,0,'ns_per_op',66966.2048192771,15255);
INSERT INTO "samples" VALUES(1,0,1,'allocs_per_op',4.0,15265);
INSERT INTO "samples" VALUES(1,0,1,'bytes_per_op',70424.0,15265);
INSERT INTO "samples" VALUES(1,0,1,'peak_rss_bytes',49152.0,15265);
INSERT INTO "samples" VALUES(1,1,0,'fixed_work_ns',7.33224999294179724529e+04,15253);
INSERT INTO "samples" VALUES(1,1,0,'iterations',211.0,15253);
INSERT INTO "samples" VALUES(1,1,0,'ns_per_op',2.36242559241706148905e+04,15253);
INSERT INTO "samples" VALUES(1,1,1,'allocs_per_op',0.0,15264);
INSERT INTO "samples" VALUES(1,1,1,'bytes_per_op',0.0,15264);
INSERT INTO "samples" VALUES(1,1,1,'peak_rss_bytes',159744.0,15264);
INSERT INTO "samples" VALUES(1,1,2,'clock_ns',35.0,15273);
INSERT INTO "samples" VALUES(1,1,3,'clock_ns',35.0,15276);
INSERT INTO "samples" VALUES(1,1,4,'clock_ns',35.0,15279);
INSERT INTO "samples" VALUES(2,0,0,'bytes_per_response',25501.0,15378);
INSERT INTO "samples" VALUES(2,0,0,'generator_cpu',2.11081149122752970148e-01,15378);
INSERT INTO "samples" VALUES(2,0,0,'requests',473.0,15378);
INSERT INTO "samples" VALUES(2,0,0,'requests_per_s',4.41488562930318948927e+03,15378);
INSERT INTO "samples" VALUES(2,0,0,'server_cpu',1.00002840146536153831e+00,15378);
INSERT INTO "samples" VALUES(2,0,0,'write_syscalls_per_response',7.0,15378);
INSERT INTO "samples" VALUES(2,0,0,'writes_per_response',7.0,15378);
INSERT INTO "samples" VALUES(2,0,1,'bytes_per_response',25501.0,15382);
INSERT INTO "samples" VALUES(2,0,1,'generator_cpu',2.13526902740673207858e-01,15382);
INSERT INTO "samples" VALUES(2,0,1,'requests',477.0,15382);
INSERT INTO "samples" VALUES(2,0,1,'requests_per_s',4456.45419636622,15382);
INSERT INTO "samples" VALUES(2,0,1,'server_cpu',9.9618433757900359815e-01,15382);
INSERT INTO "samples" VALUES(2,0,1,'write_syscalls_per_response',7.0,15382);
INSERT INTO "samples" VALUES(2,0,1,'writes_per_response',7.0,15382);
INSERT INTO "samples" VALUES(2,1,0,'bytes_per_response',25501.0,15374);
INSERT INTO "samples" VALUES(2,1,0,'generator_cpu',1.48468283700854963846e-01,15374);
INSERT INTO "samples" VALUES(2,1,0,'latency_p99_ns',3104767.5,15374);
INSERT INTO "samples" VALUES(2,1,0,'requests',1332.0,15374);
INSERT INTO "samples" VALUES(2,1,0,'requests_per_s',1.3001879028868852401e+04,15374);
INSERT INTO "samples" VALUES(2,1,0,'server_cpu',1.00014446779889421001e+00,15374);
INSERT INTO "samples" VALUES(2,1,0,'write_syscalls_per_response',1.0,15374);
INSERT INTO "samples" VALUES(2,1,0,'writes_per_response',1.0,15374);
INSERT INTO "samples" VALUES(2,1,1,'bytes_per_response',25501.0,15385);
INSERT INTO "samples" VALUES(2,1,1,'generator_cpu',1.49048856028770965176e-01,15385);
INSERT INTO "samples" VALUES(2,1,1,'latency_p99_ns',3071999.5,15385);
INSERT INTO "samples" VALUES(2,1,1,'requests',1344.0,15385);
INSERT INTO "samples" VALUES(2,1,1,'requests_per_s',1.3113301870898543711e+04,15385);
INSERT INTO "samples" VALUES(2,1,1,'server_cpu',1.00116324593043382051e+00,15385);
INSERT INTO "samples" VALUES(2,1,1,'write_syscalls_per_response',1.0,15385);
INSERT INTO "samples" VALUES(2,1,1,'writes_per_response',1.0,15385);
CREATE TABLE timeline (
    id             INTEGER PRIMARY KEY,
    run            INTEGER NOT NULL,
    cell           INTEGER NOT NULL,
    round          INTEGER NOT NULL,
    seconds        REAL NOT NULL,
    requests_per_s REAL NOT NULL,
    p99_ns         REAL,
    errors         INTEGER NOT NULL,
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
INSERT INTO "timeline" VALUES(1,2,1,0,2.09666418999859160976e-01,1.30143060434254111894e+04,3104767.5,0);
INSERT INTO "timeline" VALUES(2,2,0,0,4.2667957699995895382e-01,4.41022730312203930244e+03,NULL,0);
INSERT INTO "timeline" VALUES(3,2,0,1,8.43328522999854612862e-01,4.45008446260433356651e+03,NULL,0);
INSERT INTO "timeline" VALUES(4,2,1,1,8.6279676399999516434e-01,1.31314216076695302031e+04,3071999.5,0);
CREATE INDEX profiles_by_cell ON profiles (run, cell);
CREATE INDEX timeline_by_cell ON timeline (run, cell);
CREATE INDEX differences_by_cell ON differences (run, cell);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('runs',2);
COMMIT;
