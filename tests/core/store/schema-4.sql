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
    comparison TEXT NOT NULL,
    series     TEXT NOT NULL,
    parameters TEXT NOT NULL, -- JSON
    baseline   INTEGER NOT NULL,
    verdict    TEXT,          -- NULL until the cell is reached
    reason     TEXT,
    PRIMARY KEY (run, position),
    UNIQUE (run, label)
);
INSERT INTO "cells" VALUES(1,0,'rapidjson · notes (sample) · decode','notes (sample) · decode','rapidjson','{"corpus":"notes (sample)","engine":"rapidjson","io":"buffer","model":"generic","op":"decode","threads":"1"}',1,'exact','');
INSERT INTO "cells" VALUES(1,1,'simdjson · notes (sample) · decode','notes (sample) · decode','simdjson','{"corpus":"notes (sample)","engine":"simdjson","io":"buffer","model":"generic","op":"decode","threads":"1"}',0,'exact','');
INSERT INTO "cells" VALUES(2,0,'rapidjson/stream · notes-read · 32 connections · Boost.Beast','notes-read · 32 connections · Boost.Beast','rapidjson/stream','{"connections":"32","corpus":"notes (sample)","duration_s":"0.1","engine":"rapidjson","generator_threads":"1","io":"stream","model":"typed","op":"encode","p99_limit_ms":"10","stack":"Boost.Beast","threads":"1","timeout_s":"5","warmup_s":"0.1","workload":"notes-read"}',1,'exact','');
INSERT INTO "cells" VALUES(2,1,'rapidjson/buffer · notes-read · 32 connections · Boost.Beast','notes-read · 32 connections · Boost.Beast','rapidjson/buffer','{"connections":"32","corpus":"notes (sample)","duration_s":"0.1","engine":"rapidjson","generator_threads":"1","io":"buffer","model":"typed","op":"encode","p99_limit_ms":"10","stack":"Boost.Beast","threads":"1","timeout_s":"5","warmup_s":"0.1","workload":"notes-read"}',0,'exact','');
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
INSERT INTO "engines" VALUES(1,0,'{"id":"rapidjson","available":true,"version":"1.1.0","order":2,"default_baseline":false,"language":"C++","library":"RapidJSON","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1","settings":"default flags: approximate floats, no UTF-8 validation; not in situ; one memory pool for each operation; the reader, the writer and the output buffer are reused; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, a new Document for each body, at most 1024 deep; notes go straight to the Writer","standard_library":false,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"skips":{"decode":["no UTF-8 validation"]}}');
INSERT INTO "engines" VALUES(1,1,'{"id":"simdjson","available":true,"version":"3.0.1 (haswell)","order":0,"default_baseline":false,"language":"C++","library":"simdjson","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1; shared library as installed","settings":"DOM; padded input; the parser and each document''s tape are reused; minify returns a new string; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, notes are read into structs, and written by the formatter behind minify, which is not public API","standard_library":false,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"skips":{"decode":[]}}');
INSERT INTO "engines" VALUES(2,0,'{"id":"rapidjson","available":true,"version":"1.1.0","order":2,"default_baseline":false,"language":"C++","library":"RapidJSON","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1","settings":"default flags: approximate floats, no UTF-8 validation; not in situ; one memory pool for each operation; the reader, the writer and the output buffer are reused; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, a new Document for each body, at most 1024 deep; notes go straight to the Writer","standard_library":false,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"skips":{"decode":["no UTF-8 validation"],"encode":["no HTML escaping","unsorted keys"]}}');
CREATE TABLE histogram_buckets (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    metric TEXT NOT NULL,
    lowest INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (run, cell, metric, lowest),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "histogram_buckets" VALUES(1,1,'latency_ppm',909312,21);
INSERT INTO "histogram_buckets" VALUES(1,1,'latency_ppm',1212416,1);
INSERT INTO "histogram_buckets" VALUES(1,1,'latency_ppm',1515520,2);
INSERT INTO "histogram_buckets" VALUES(2,1,'latency_ns',3637248,16);
INSERT INTO "histogram_buckets" VALUES(2,1,'latency_ns GET /notes',3637248,16);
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
INSERT INTO "profiles" VALUES(2,1,1,'{"period_ns":498710.0,"operations":7529,"functions":["_start","__libc_start_main","[libc.so.6]","jsongauge::runWorker","jsongauge::Session::answer","jsongauge::Session::dispatch","jsongauge::MeasuredCell::profile","jsongauge::ThreadTeam::run","jsongauge::ThreadTeam::perform","std::function::operator()","std::_Function_handler::_M_invoke","__invoke_r","__invoke_impl","operator()","jsongauge::MeasuredCell::operate","jsongauge::codecs::SimdjsonDom::decode","simdjson::dom::parser::parse_into_document","simdjson::haswell::dom_parser_implementation::parse","simdjson::haswell::dom_parser_implementation::stage1","simdjson::haswell::dom_parser_implementation::stage2"],"stacks":[[133,[18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[186,[19,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]]]}');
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
INSERT INTO "runs" VALUES(1,'codec','complete','notes (sample)',1798590433614,1798590433997,'18917 1045452 3a098e0a-204b-401b-aaab-1a94af1dc004',253709,'{"engines":["rapidjson","simdjson"],"baseline":"","ops":["decode"],"models":["generic"],"ios":["buffer"],"threads":[1],"study":"","budget_s":0.3,"precision_percent":10.0}','{"condition_quota_cores":"none","cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}','','','[]',NULL,'{"sampling":"together","test":"t","claims":"baseline-and-winner","error_rate":0.05,"error_rate_is_per_comparison":false,"same_within":0.02,"precision":0.1,"extra_rounds":2,"warmup_s":0.012,"warmup_collections":5.0,"least_sample_s":0.01,"sample_collections":2.0,"slice_s":0.012,"calm_slice_s":0.048}');
INSERT INTO "runs" VALUES(2,'load','complete','notes-read',1798590434181,1798590435994,'19028 1045509 3a098e0a-204b-401b-aaab-1a94af1dc004',579660,'{"workload":"notes-read","engines":["rapidjson"],"ops":["encode","decode"],"ios":["stream","buffer"],"connections":[32],"rates":[],"p99_limit_ms":10.0,"study":"","duration_s":0.1,"rounds":2,"server_cpus":[0],"generator_cpus":[1]}','{"condition_other_load_cores":"0.000","condition_quota_cores":"none","condition_steal":"0.000","condition_throttled":"0.000","cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}','','','[]',NULL,'{"sampling":"together","test":"t","claims":"baseline-and-winner","error_rate":0.05,"error_rate_is_per_comparison":false,"same_within":0.02,"precision":0.05,"extra_rounds":2,"warmup_s":0.012,"warmup_collections":5.0,"least_sample_s":0.01,"sample_collections":2.0,"slice_s":0.012,"calm_slice_s":0.048}');
CREATE TABLE samples (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    metric TEXT NOT NULL,
    value  REAL NOT NULL, process INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (run, cell, round, metric),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "samples" VALUES(1,0,0,'clock_ns',330.0,18998);
INSERT INTO "samples" VALUES(1,0,0,'fixed_work_ns',5.78130002395482661074e+04,18998);
INSERT INTO "samples" VALUES(1,0,0,'iterations',92.0,18998);
INSERT INTO "samples" VALUES(1,0,0,'ns_per_op',9.16058043478260806274e+04,18998);
INSERT INTO "samples" VALUES(1,0,1,'allocs_per_op',4.0,19009);
INSERT INTO "samples" VALUES(1,0,1,'bytes_per_op',70424.0,19009);
INSERT INTO "samples" VALUES(1,0,1,'peak_rss_bytes',49152.0,19009);
INSERT INTO "samples" VALUES(1,1,0,'fixed_work_ns',5.74625000808737240731e+04,19000);
INSERT INTO "samples" VALUES(1,1,0,'iterations',433.0,19000);
INSERT INTO "samples" VALUES(1,1,0,'ns_per_op',2.03206997690531170519e+04,19000);
INSERT INTO "samples" VALUES(1,1,1,'allocs_per_op',0.0,19010);
INSERT INTO "samples" VALUES(1,1,1,'bytes_per_op',0.0,19010);
INSERT INTO "samples" VALUES(1,1,1,'peak_rss_bytes',139264.0,19010);
INSERT INTO "samples" VALUES(1,1,2,'clock_ns',30.0,19020);
INSERT INTO "samples" VALUES(1,1,3,'clock_ns',35.0,19023);
INSERT INTO "samples" VALUES(1,1,4,'clock_ns',30.0,19026);
INSERT INTO "samples" VALUES(2,0,0,'bytes_per_response',25501.0,19113);
INSERT INTO "samples" VALUES(2,0,0,'generator_cpu',2.56882119870692093854e-01,19113);
INSERT INTO "samples" VALUES(2,0,0,'requests',449.0,19113);
INSERT INTO "samples" VALUES(2,0,0,'requests_per_s',4.17624714868429509819e+03,19113);
INSERT INTO "samples" VALUES(2,0,0,'server_cpu',0.999595810871585,19113);
INSERT INTO "samples" VALUES(2,0,0,'write_syscalls_per_response',7.0,19113);
INSERT INTO "samples" VALUES(2,0,0,'writes_per_response',7.0,19113);
INSERT INTO "samples" VALUES(2,0,1,'bytes_per_response',25501.0,19120);
INSERT INTO "samples" VALUES(2,0,1,'generator_cpu',2.62649922742355934612e-01,19120);
INSERT INTO "samples" VALUES(2,0,1,'requests',447.0,19120);
INSERT INTO "samples" VALUES(2,0,1,'requests_per_s',4.14562640629448833336e+03,19120);
INSERT INTO "samples" VALUES(2,0,1,'server_cpu',9.96205242286672065787e-01,19120);
INSERT INTO "samples" VALUES(2,0,1,'write_syscalls_per_response',7.0,19120);
INSERT INTO "samples" VALUES(2,0,1,'writes_per_response',7.0,19120);
INSERT INTO "samples" VALUES(2,1,0,'bytes_per_response',25501.0,19109);
INSERT INTO "samples" VALUES(2,1,0,'generator_cpu',1.27900080231711621436e-01,19109);
INSERT INTO "samples" VALUES(2,1,0,'latency_p99_ns',3907583.5,19109);
INSERT INTO "samples" VALUES(2,1,0,'requests',937.0,19109);
INSERT INTO "samples" VALUES(2,1,0,'requests_per_s',9.0477689321663438025e+03,19109);
INSERT INTO "samples" VALUES(2,1,0,'server_cpu',0.99979237046002,19109);
INSERT INTO "samples" VALUES(2,1,0,'write_syscalls_per_response',1.0,19109);
INSERT INTO "samples" VALUES(2,1,0,'writes_per_response',1.0,19109);
INSERT INTO "samples" VALUES(2,1,1,'bytes_per_response',25501.0,19117);
INSERT INTO "samples" VALUES(2,1,1,'generator_cpu',1.35901395629907439932e-01,19117);
INSERT INTO "samples" VALUES(2,1,1,'latency_p99_ns',4341759.5,19117);
INSERT INTO "samples" VALUES(2,1,1,'requests',863.0,19117);
INSERT INTO "samples" VALUES(2,1,1,'requests_per_s',8.31139030063486279695e+03,19117);
INSERT INTO "samples" VALUES(2,1,1,'server_cpu',9.91064122390602375567e-01,19117);
INSERT INTO "samples" VALUES(2,1,1,'write_syscalls_per_response',1.0,19117);
INSERT INTO "samples" VALUES(2,1,1,'writes_per_response',1.0,19117);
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
INSERT INTO "timeline" VALUES(1,2,1,0,2.10517294999590376392e-01,9.05954385202026605834e+03,3907583.5,0);
INSERT INTO "timeline" VALUES(2,2,0,0,4.26048252998953103087e-01,4.17988756101999751977e+03,NULL,0);
INSERT INTO "timeline" VALUES(3,2,1,1,8.42490971999723115004e-01,8.30911441462565380795e+03,4341759.5,0);
INSERT INTO "timeline" VALUES(4,2,0,1,0.858567151999523,4.15236103242429817339e+03,NULL,0);
CREATE INDEX profiles_by_cell ON profiles (run, cell);
CREATE INDEX timeline_by_cell ON timeline (run, cell);
CREATE INDEX differences_by_cell ON differences (run, cell);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('runs',2);
COMMIT;
