-- Three short runs (codec, load and behave) as a release with schema 2 stored them. Do not update it.
-- To keep it small, each engine has only its first cell and no source text.

PRAGMA journal_mode = WAL;
PRAGMA application_id = 1246971713;
PRAGMA user_version = 2;
BEGIN;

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
);

CREATE TABLE corpora (
    run         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    source      TEXT NOT NULL, -- the path's own bytes, which JSON cannot always hold
    description TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);

CREATE TABLE engines (
    run         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    description TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);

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

CREATE TABLE samples (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    metric TEXT NOT NULL,
    value  REAL NOT NULL,
    PRIMARY KEY (run, cell, round, metric),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE histogram_buckets (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    metric TEXT NOT NULL,
    lowest INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (run, cell, metric, lowest),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;

-- One row for each profiled process.
CREATE TABLE profiles (
    id      INTEGER PRIMARY KEY,
    run     INTEGER NOT NULL,
    cell    INTEGER NOT NULL,
    profile TEXT NOT NULL, -- JSON
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
CREATE INDEX profiles_by_cell ON profiles (run, cell);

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
CREATE INDEX timeline_by_cell ON timeline (run, cell);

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

INSERT INTO runs VALUES
(1,'codec','complete','notes (sample)',1798197267163,1798197268304,'8033 173459 00000000-0000-0000-0000-000000000000',443699,'{"engines":["rapidjson","simdjson"],"baseline":"","ops":["decode"],"models":["generic"],"ios":["buffer"],"threads":[1],"study":"","budget_s":0.5}','{"cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}'),
(2,'load','complete','notes-read',1798197268931,1798197269784,'8033 173459 00000000-0000-0000-0000-000000000000',230225,'{"workload":"notes-read","engines":["simdjson"],"ops":["encode","decode"],"ios":["buffer"],"connections":[2],"rates":[],"p99_limit_ms":10.0,"study":"","warmup_s":0.02,"duration_s":0.1,"rounds":2,"server_cpus":[0],"generator_cpus":[1]}','{"cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}'),
(3,'behave','complete','behaviour probes',1798197270411,1798197270504,'8033 173459 00000000-0000-0000-0000-000000000000',0,'{"engines":["simdjson"],"folder":""}','{"cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}');

INSERT INTO corpora VALUES
(1,0,'sample:notes','{"name":"notes (sample)","source":"sample:notes","digest":"xxh3-128:38978c1064192936f64b8f4eff09e7dd","bytes":25501,"minified_bytes":25501,"documents":1,"depth":3,"objects":100,"arrays":101,"strings":500,"numbers":100,"booleans":100,"nulls":0,"notices":[]}'),
(2,0,'sample:notes','{"name":"notes (sample)","source":"sample:notes","digest":"xxh3-128:38978c1064192936f64b8f4eff09e7dd","bytes":25501,"minified_bytes":25501,"documents":1,"depth":3,"objects":100,"arrays":101,"strings":500,"numbers":100,"booleans":100,"nulls":0,"notices":[]}');

INSERT INTO engines VALUES
(1,0,'{"id":"rapidjson","available":true,"version":"1.1.0","order":2,"default_baseline":false,"language":"C++","library":"RapidJSON","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1","settings":"default flags: approximate floats, no UTF-8 validation; not in situ; one memory pool for each operation; the reader, the writer and the output buffer are reused; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, a new Document for each body, at most 1024 deep; notes go straight to the Writer","cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"skips":{"decode":["no UTF-8 validation"]},"server":{"stack":"Boost.Beast","cells":[{"op":"decode","model":"typed","io":"buffer","parallel":false,"code":""}]}}'),
(1,1,'{"id":"simdjson","available":true,"version":"3.0.1 (icelake)","order":0,"default_baseline":false,"language":"C++","library":"simdjson","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1; shared library as installed","settings":"DOM; padded input; the parser and each document''s tape are reused; minify returns a new string; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, notes are read into structs, and written by the formatter behind minify, which is not public API","cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"skips":{"decode":[]},"server":{"stack":"Boost.Beast","cells":[{"op":"decode","model":"typed","io":"buffer","parallel":false,"code":""}]}}'),
(2,0,'{"id":"simdjson","available":true,"version":"3.0.1 (icelake)","order":0,"default_baseline":false,"language":"C++","library":"simdjson","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1; shared library as installed","settings":"DOM; padded input; the parser and each document''s tape are reused; minify returns a new string; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, notes are read into structs, and written by the formatter behind minify, which is not public API","cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"server":{"stack":"Boost.Beast","cells":[{"op":"decode","model":"typed","io":"buffer","parallel":false,"code":""}]}}'),
(3,0,'{"id":"simdjson","available":true,"version":"3.0.1 (icelake)","order":0,"default_baseline":false,"language":"C++","library":"simdjson","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1; shared library as installed","settings":"DOM; padded input; the parser and each document''s tape are reused; minify returns a new string; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, notes are read into structs, and written by the formatter behind minify, which is not public API","cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true,"code":""}],"server":{"stack":"Boost.Beast","cells":[{"op":"decode","model":"typed","io":"buffer","parallel":false,"code":""}]}}');

INSERT INTO cells VALUES
(1,0,'rapidjson · notes (sample) · decode','notes (sample) · decode','rapidjson','{"corpus":"notes (sample)","engine":"rapidjson","io":"buffer","model":"generic","op":"decode","threads":"1"}',1,'exact',''),
(1,1,'simdjson · notes (sample) · decode','notes (sample) · decode','simdjson','{"corpus":"notes (sample)","engine":"simdjson","io":"buffer","model":"generic","op":"decode","threads":"1"}',0,'exact',''),
(2,0,'simdjson/buffer · notes-read · 2 connections · Boost.Beast','notes-read · 2 connections · Boost.Beast','simdjson/buffer','{"connections":"2","corpus":"notes (sample)","duration_s":"0.1","engine":"simdjson","generator_threads":"1","io":"buffer","model":"typed","op":"encode","p99_limit_ms":"10","stack":"Boost.Beast","threads":"1","timeout_s":"5","warmup_s":"0.02","workload":"notes-read"}',1,'exact',''),
(3,0,'simdjson','behaviour probes','simdjson','{"engine":"simdjson"}',1,NULL,NULL);

INSERT INTO samples VALUES
(1,0,0,'clock_ns',25.0), (1,0,0,'iterations',116.0), (1,0,0,'ns_per_op',174083.00862068965),
(1,0,4,'allocs_per_op',4.0), (1,0,4,'bytes_per_op',70424.0), (1,0,4,'peak_rss_bytes',114688.0),
(1,1,0,'iterations',931.0), (1,1,0,'ns_per_op',24389.37379162191), (1,1,1,'clock_ns',25.0), (1,1,2,'clock_ns',25.0),
(1,1,3,'clock_ns',25.0), (1,1,4,'allocs_per_op',0.0), (1,1,4,'bytes_per_op',0.0), (1,1,4,'peak_rss_bytes',135168.0),
(2,0,0,'bytes_per_response',25501.0), (2,0,0,'generator_cpu',0.02943654392426804), (2,0,0,'requests',79.0),
(2,0,0,'requests_per_s',768.6596457963), (2,0,0,'server_cpu',0.06933615202284805),
(2,0,0,'write_syscalls_per_response',1.0), (2,0,0,'writes_per_response',1.0), (2,0,1,'bytes_per_response',25501.0),
(2,0,1,'generator_cpu',0.04135773059191021), (2,0,1,'requests',100.0), (2,0,1,'requests_per_s',985.5556199644844),
(2,0,1,'server_cpu',0.09163831574930677), (2,0,1,'write_syscalls_per_response',1.0),
(2,0,1,'writes_per_response',1.0);

INSERT INTO histogram_buckets VALUES
(1,0,'latency_ns',37120,1), (1,0,'latency_ns',37376,4), (1,0,'latency_ns',37632,11), (1,0,'latency_ns',37888,13),
(1,0,'latency_ns',38144,5), (1,0,'latency_ns',38400,3), (1,0,'latency_ns',38656,1), (1,0,'latency_ns',38912,2),
(1,0,'latency_ns',39424,1), (1,0,'latency_ns',39680,1), (1,0,'latency_ns',39936,1), (1,0,'latency_ns',40192,1),
(1,0,'latency_ns',40448,1), (1,0,'latency_ns',40704,1), (1,0,'latency_ns',40960,1), (1,0,'latency_ns',41984,1),
(1,0,'latency_ns',42240,2), (1,0,'latency_ns',42496,1), (1,0,'latency_ns',43008,2), (1,0,'latency_ns',44288,1),
(1,0,'latency_ns',44544,1), (1,0,'latency_ns',45312,2), (1,0,'latency_ns',45568,1), (1,0,'latency_ns',45824,1),
(1,0,'latency_ns',46336,2), (1,0,'latency_ns',46592,1), (1,0,'latency_ns',46848,2), (1,0,'latency_ns',47104,1),
(1,0,'latency_ns',47872,1), (1,0,'latency_ns',48128,2), (1,0,'latency_ns',48384,2), (1,0,'latency_ns',48640,2),
(1,0,'latency_ns',48896,1), (1,0,'latency_ns',49152,7), (1,0,'latency_ns',49408,3), (1,0,'latency_ns',49664,4),
(1,0,'latency_ns',49920,1), (1,0,'latency_ns',50176,4), (1,0,'latency_ns',50688,4), (1,0,'latency_ns',50944,2),
(1,0,'latency_ns',51200,2), (1,0,'latency_ns',51456,2), (1,0,'latency_ns',51712,1), (1,0,'latency_ns',51968,1),
(1,0,'latency_ns',52224,1), (1,0,'latency_ns',52480,3), (1,0,'latency_ns',53248,1), (1,0,'latency_ns',53504,2),
(1,0,'latency_ns',54272,1), (1,0,'latency_ns',79872,1), (1,0,'latency_ns',81920,1), (1,0,'latency_ns',4096000,1),
(1,0,'latency_ns',10878976,1), (1,1,'latency_ns',9408,1), (1,1,'latency_ns',9536,1), (1,1,'latency_ns',9600,1),
(1,1,'latency_ns',9664,1), (1,1,'latency_ns',9792,2), (1,1,'latency_ns',9856,3), (1,1,'latency_ns',9920,6),
(1,1,'latency_ns',9984,12), (1,1,'latency_ns',10048,22), (1,1,'latency_ns',10112,40), (1,1,'latency_ns',10176,46),
(1,1,'latency_ns',10240,55), (1,1,'latency_ns',10304,83), (1,1,'latency_ns',10368,85), (1,1,'latency_ns',10432,86),
(1,1,'latency_ns',10496,99), (1,1,'latency_ns',10560,124), (1,1,'latency_ns',10624,128),
(1,1,'latency_ns',10688,150), (1,1,'latency_ns',10752,147), (1,1,'latency_ns',10816,195),
(1,1,'latency_ns',10880,168), (1,1,'latency_ns',10944,191), (1,1,'latency_ns',11008,143),
(1,1,'latency_ns',11072,148), (1,1,'latency_ns',11136,171), (1,1,'latency_ns',11200,126),
(1,1,'latency_ns',11264,122), (1,1,'latency_ns',11328,104), (1,1,'latency_ns',11392,80), (1,1,'latency_ns',11456,71),
(1,1,'latency_ns',11520,46), (1,1,'latency_ns',11584,35), (1,1,'latency_ns',11648,24), (1,1,'latency_ns',11712,21),
(1,1,'latency_ns',11776,9), (1,1,'latency_ns',11840,2), (1,1,'latency_ns',11904,5), (1,1,'latency_ns',11968,1),
(1,1,'latency_ns',12032,2), (1,1,'latency_ns',12096,1), (1,1,'latency_ns',12160,2), (1,1,'latency_ns',12224,1),
(1,1,'latency_ns',12288,4), (1,1,'latency_ns',12416,2), (1,1,'latency_ns',12480,1), (1,1,'latency_ns',12544,1),
(1,1,'latency_ns',12608,3), (1,1,'latency_ns',12672,2), (1,1,'latency_ns',12736,5), (1,1,'latency_ns',12800,5),
(1,1,'latency_ns',12864,11), (1,1,'latency_ns',12928,19), (1,1,'latency_ns',12992,18), (1,1,'latency_ns',13056,27),
(1,1,'latency_ns',13120,27), (1,1,'latency_ns',13184,7), (1,1,'latency_ns',13248,16), (1,1,'latency_ns',13312,12),
(1,1,'latency_ns',13376,15), (1,1,'latency_ns',13440,9), (1,1,'latency_ns',13504,9), (1,1,'latency_ns',13568,3),
(1,1,'latency_ns',13632,1), (1,1,'latency_ns',13696,1), (1,1,'latency_ns',13760,3), (1,1,'latency_ns',13824,1),
(1,1,'latency_ns',13888,2), (1,1,'latency_ns',14016,1), (1,1,'latency_ns',14080,3), (1,1,'latency_ns',15168,1),
(1,1,'latency_ns',15360,2), (1,1,'latency_ns',16000,1), (1,1,'latency_ns',16192,2), (1,1,'latency_ns',16768,1),
(1,1,'latency_ns',16896,2), (1,1,'latency_ns',17280,2), (1,1,'latency_ns',17536,1), (1,1,'latency_ns',18560,1),
(1,1,'latency_ns',18944,1), (1,1,'latency_ns',19328,1), (1,1,'latency_ns',19712,1), (1,1,'latency_ns',20096,1),
(1,1,'latency_ns',20224,1), (1,1,'latency_ns',25600,1), (1,1,'latency_ns',47104,1), (1,1,'latency_ns',60928,1),
(1,1,'latency_ns',62976,1), (1,1,'latency_ns',68608,1), (1,1,'latency_ns',81920,1), (1,1,'latency_ns',103424,1),
(1,1,'latency_ns',4079616,2), (1,1,'latency_ns',8093696,1), (1,1,'latency_ns',12058624,2),
(1,1,'latency_ns',12320768,1), (1,1,'latency_ns',23986176,1), (2,0,'latency_ns',113664,1),
(2,0,'latency_ns',118272,1), (2,0,'latency_ns',135168,1), (2,0,'latency_ns',136192,1), (2,0,'latency_ns',138240,2),
(2,0,'latency_ns',141312,5), (2,0,'latency_ns',142336,3), (2,0,'latency_ns',143360,6), (2,0,'latency_ns',144384,5),
(2,0,'latency_ns',145408,8), (2,0,'latency_ns',146432,6), (2,0,'latency_ns',147456,6), (2,0,'latency_ns',148480,3),
(2,0,'latency_ns',149504,5), (2,0,'latency_ns',150528,6), (2,0,'latency_ns',151552,3), (2,0,'latency_ns',152576,9),
(2,0,'latency_ns',153600,5), (2,0,'latency_ns',154624,2), (2,0,'latency_ns',155648,2), (2,0,'latency_ns',156672,6),
(2,0,'latency_ns',157696,1), (2,0,'latency_ns',158720,4), (2,0,'latency_ns',159744,3), (2,0,'latency_ns',160768,6),
(2,0,'latency_ns',162816,1), (2,0,'latency_ns',163840,1), (2,0,'latency_ns',164864,2), (2,0,'latency_ns',166912,2),
(2,0,'latency_ns',176128,1), (2,0,'latency_ns',177152,2), (2,0,'latency_ns',179200,1), (2,0,'latency_ns',191488,1),
(2,0,'latency_ns',196608,1), (2,0,'latency_ns',200704,1), (2,0,'latency_ns',214016,1), (2,0,'latency_ns',222208,1),
(2,0,'latency_ns',224256,1), (2,0,'latency_ns',231424,1), (2,0,'latency_ns',233472,1), (2,0,'latency_ns',239616,1),
(2,0,'latency_ns',259072,1), (2,0,'latency_ns',262144,1), (2,0,'latency_ns',282624,1), (2,0,'latency_ns',309248,1),
(2,0,'latency_ns',323584,1), (2,0,'latency_ns',325632,1), (2,0,'latency_ns',376832,1), (2,0,'latency_ns',389120,1),
(2,0,'latency_ns',761856,1), (2,0,'latency_ns',798720,1), (2,0,'latency_ns',1114112,1), (2,0,'latency_ns',1187840,1),
(2,0,'latency_ns',1376256,1), (2,0,'latency_ns',1482752,1), (2,0,'latency_ns',1720320,1),
(2,0,'latency_ns',1761280,1), (2,0,'latency_ns',2801664,1), (2,0,'latency_ns',2818048,1),
(2,0,'latency_ns',2850816,1), (2,0,'latency_ns',2867200,2), (2,0,'latency_ns',2916352,1),
(2,0,'latency_ns',3555328,2), (2,0,'latency_ns',3997696,1), (2,0,'latency_ns',4030464,1),
(2,0,'latency_ns',4046848,1), (2,0,'latency_ns',4079616,1), (2,0,'latency_ns',4227072,1),
(2,0,'latency_ns',4259840,1), (2,0,'latency_ns',5079040,1), (2,0,'latency_ns',5144576,1),
(2,0,'latency_ns',5472256,1), (2,0,'latency_ns',5505024,1), (2,0,'latency_ns',6356992,1),
(2,0,'latency_ns',6389760,1), (2,0,'latency_ns',7831552,1), (2,0,'latency_ns',7864320,1),
(2,0,'latency_ns',8093696,2), (2,0,'latency_ns',8912896,2), (2,0,'latency_ns',10092544,2),
(2,0,'latency_ns',11730944,1), (2,0,'latency_ns',11796480,1), (2,0,'latency_ns',11862016,1),
(2,0,'latency_ns',11927552,1), (2,0,'latency_ns',11993088,2), (2,0,'latency_ns',14286848,1),
(2,0,'latency_ns',14614528,2), (2,0,'latency_ns',14745600,1), (2,0,'latency_ns',15138816,1),
(2,0,'latency_ns',15532032,1), (2,0,'latency_ns',15990784,1), (2,0,'latency_ns',16056320,2),
(2,0,'latency_ns',16121856,1), (2,0,'latency_ns GET /notes',113664,1), (2,0,'latency_ns GET /notes',118272,1),
(2,0,'latency_ns GET /notes',135168,1), (2,0,'latency_ns GET /notes',136192,1),
(2,0,'latency_ns GET /notes',138240,2), (2,0,'latency_ns GET /notes',141312,5),
(2,0,'latency_ns GET /notes',142336,3), (2,0,'latency_ns GET /notes',143360,6),
(2,0,'latency_ns GET /notes',144384,5), (2,0,'latency_ns GET /notes',145408,8),
(2,0,'latency_ns GET /notes',146432,6), (2,0,'latency_ns GET /notes',147456,6),
(2,0,'latency_ns GET /notes',148480,3), (2,0,'latency_ns GET /notes',149504,5),
(2,0,'latency_ns GET /notes',150528,6), (2,0,'latency_ns GET /notes',151552,3),
(2,0,'latency_ns GET /notes',152576,9), (2,0,'latency_ns GET /notes',153600,5),
(2,0,'latency_ns GET /notes',154624,2), (2,0,'latency_ns GET /notes',155648,2),
(2,0,'latency_ns GET /notes',156672,6), (2,0,'latency_ns GET /notes',157696,1),
(2,0,'latency_ns GET /notes',158720,4), (2,0,'latency_ns GET /notes',159744,3),
(2,0,'latency_ns GET /notes',160768,6), (2,0,'latency_ns GET /notes',162816,1),
(2,0,'latency_ns GET /notes',163840,1), (2,0,'latency_ns GET /notes',164864,2),
(2,0,'latency_ns GET /notes',166912,2), (2,0,'latency_ns GET /notes',176128,1),
(2,0,'latency_ns GET /notes',177152,2), (2,0,'latency_ns GET /notes',179200,1),
(2,0,'latency_ns GET /notes',191488,1), (2,0,'latency_ns GET /notes',196608,1),
(2,0,'latency_ns GET /notes',200704,1), (2,0,'latency_ns GET /notes',214016,1),
(2,0,'latency_ns GET /notes',222208,1), (2,0,'latency_ns GET /notes',224256,1),
(2,0,'latency_ns GET /notes',231424,1), (2,0,'latency_ns GET /notes',233472,1),
(2,0,'latency_ns GET /notes',239616,1), (2,0,'latency_ns GET /notes',259072,1),
(2,0,'latency_ns GET /notes',262144,1), (2,0,'latency_ns GET /notes',282624,1),
(2,0,'latency_ns GET /notes',309248,1), (2,0,'latency_ns GET /notes',323584,1),
(2,0,'latency_ns GET /notes',325632,1), (2,0,'latency_ns GET /notes',376832,1),
(2,0,'latency_ns GET /notes',389120,1), (2,0,'latency_ns GET /notes',761856,1),
(2,0,'latency_ns GET /notes',798720,1), (2,0,'latency_ns GET /notes',1114112,1),
(2,0,'latency_ns GET /notes',1187840,1), (2,0,'latency_ns GET /notes',1376256,1),
(2,0,'latency_ns GET /notes',1482752,1), (2,0,'latency_ns GET /notes',1720320,1),
(2,0,'latency_ns GET /notes',1761280,1), (2,0,'latency_ns GET /notes',2801664,1),
(2,0,'latency_ns GET /notes',2818048,1), (2,0,'latency_ns GET /notes',2850816,1),
(2,0,'latency_ns GET /notes',2867200,2), (2,0,'latency_ns GET /notes',2916352,1),
(2,0,'latency_ns GET /notes',3555328,2), (2,0,'latency_ns GET /notes',3997696,1),
(2,0,'latency_ns GET /notes',4030464,1), (2,0,'latency_ns GET /notes',4046848,1),
(2,0,'latency_ns GET /notes',4079616,1), (2,0,'latency_ns GET /notes',4227072,1),
(2,0,'latency_ns GET /notes',4259840,1), (2,0,'latency_ns GET /notes',5079040,1),
(2,0,'latency_ns GET /notes',5144576,1), (2,0,'latency_ns GET /notes',5472256,1),
(2,0,'latency_ns GET /notes',5505024,1), (2,0,'latency_ns GET /notes',6356992,1),
(2,0,'latency_ns GET /notes',6389760,1), (2,0,'latency_ns GET /notes',7831552,1),
(2,0,'latency_ns GET /notes',7864320,1), (2,0,'latency_ns GET /notes',8093696,2),
(2,0,'latency_ns GET /notes',8912896,2), (2,0,'latency_ns GET /notes',10092544,2),
(2,0,'latency_ns GET /notes',11730944,1), (2,0,'latency_ns GET /notes',11796480,1),
(2,0,'latency_ns GET /notes',11862016,1), (2,0,'latency_ns GET /notes',11927552,1),
(2,0,'latency_ns GET /notes',11993088,2), (2,0,'latency_ns GET /notes',14286848,1),
(2,0,'latency_ns GET /notes',14614528,2), (2,0,'latency_ns GET /notes',14745600,1),
(2,0,'latency_ns GET /notes',15138816,1), (2,0,'latency_ns GET /notes',15532032,1),
(2,0,'latency_ns GET /notes',15990784,1), (2,0,'latency_ns GET /notes',16056320,2),
(2,0,'latency_ns GET /notes',16121856,1);

INSERT INTO profiles VALUES
(1,1,0,'{"period_ns":457246.0,"operations":1011,"functions":["_start","__libc_start_main","[libc.so.6]","jsongauge::runWorker","jsongauge::Session::answer","jsongauge::Session::dispatch","jsongauge::MeasuredCell::profile","jsongauge::ThreadTeam::run","jsongauge::ThreadTeam::perform","std::function::operator()","std::_Function_handler::_M_invoke","__invoke_r","__invoke_impl","operator()","jsongauge::MeasuredCell::operate","jsongauge::codecs::Rapidjson::decode","rapidjson::GenericDocument::Populate","jsongauge::codecs::RapidjsonGenerator::operator()","rapidjson::GenericReader::Parse","rapidjson::GenericReader::ParseValue","rapidjson::GenericReader::ParseArray","rapidjson::GenericDocument::EndArray","rapidjson::GenericValue::SetArrayRaw","rapidjson::GenericReader::ParseObject","rapidjson::GenericReader::ParseNumber","rapidjson::GenericReader::ParseString","rapidjson::GenericDocument::Key","rapidjson::GenericDocument::String","rapidjson::GenericValue::GenericValue","rapidjson::GenericValue::SetStringRaw","rapidjson::GenericValue::SetStringPointer","rapidjson::MemoryPoolAllocator::Malloc","rapidjson::internal::Stack::Push","rapidjson::internal::Stack::Reserve","rapidjson::GenericReader::ParseStringToStream","rapidjson::GenericReader::StackStream::Put","rapidjson::GenericStringStream::Peek","rapidjson::GenericStringStream::Take","rapidjson::Transcoder::Transcode","rapidjson::GenericReader::StackStream::Length","rapidjson::internal::StreamLocalCopy::~StreamLocalCopy","rapidjson::GenericValue::ShortString::SetLength","rapidjson::GenericReader::SkipWhitespaceAndComments","rapidjson::SkipWhitespace","rapidjson::GenericReader::ParseTrue"],"stacks":[[3,[19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[2,22,21,20,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[2,[23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[3,[24,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[6,[25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[3,[27,26,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[29,28,27,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[3,[2,29,28,27,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[5,[30,29,28,27,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[31,29,28,27,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[33,32,27,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[18,[34,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[3,[33,32,35,34,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[6,[36,34,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[2,[37,34,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[2,[35,38,34,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[36,[33,32,35,38,34,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[37,38,34,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[3,[39,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[40,25,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[4,[19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[31,22,21,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[27,26,25,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[29,28,27,25,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[2,29,28,27,25,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[41,29,28,27,25,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[34,25,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[33,32,35,34,25,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[2,[36,34,25,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[2,[36,43,42,20,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[1,[37,44,19,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[2,[43,42,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[3,[36,43,42,23,19,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]]]}'),
(2,1,1,'{"period_ns":454579.0,"operations":4633,"functions":["_start","__libc_start_main","[libc.so.6]","jsongauge::runWorker","jsongauge::Session::answer","jsongauge::Session::dispatch","jsongauge::MeasuredCell::profile","jsongauge::ThreadTeam::run","jsongauge::ThreadTeam::perform","std::function::operator()","std::_Function_handler::_M_invoke","__invoke_r","__invoke_impl","operator()","jsongauge::MeasuredCell::operate","jsongauge::codecs::SimdjsonDom::decode","simdjson::dom::parser::parse_into_document","simdjson::icelake::dom_parser_implementation::parse","simdjson::icelake::dom_parser_implementation::stage1","simdjson::icelake::dom_parser_implementation::stage2"],"stacks":[[40,[18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]],[90,[19,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]]]}'),
(3,2,0,'{"period_ns":9024884.0,"operations":156,"functions":["[libc.so.6]","jsongauge::server::Fiber::enter","std::function::operator()","jsongauge::server::converse","jsongauge::server::BeastExchange::run","jsongauge::server::NoteRoutes::list","jsongauge::codecs::SimdjsonDomBodies::encodeNotes","jsongauge::codecs::with_simdjson::write","jsongauge::codecs::with_simdjson::emit","jsongauge::codecs::forEachField","_ZSt5applyIZN9jsongauge6codecs12forEachFieldINS1_4NoteEZNS1_13with_simdjson4emitIS3_EEvRN8simdjson8internal14mini_formatterERKT_EUlSt17basic_string_viewIcSt11char_traitsIcEESC_E_EEvSC_RKT0_EUlDpRKT_E_RKSt5tupleIJNS1_5FieldIS3_lEENSR_IS3_NSt7__cxx1112basic_stringIcSF_SaIcEEEEESX_NSR_IS3_St6vectorISW_SaISW_EEEENSR_IS3_bEENSR_IS3_NS1_9TimestampEEEEEEDcOSA_OSI_","_ZSt12__apply_implIZN9jsongauge6codecs12forEachFieldINS1_4NoteEZNS1_13with_simdjson4emitIS3_EEvRN8simdjson8internal14mini_formatterERKT_EUlSt17basic_string_viewIcSt11char_traitsIcEESC_E_EEvSC_RKT0_EUlDpRKT_E_RKSt5tupleIJNS1_5FieldIS3_lEENSR_IS3_NSt7__cxx1112basic_stringIcSF_SaIcEEEEESX_NSR_IS3_St6vectorISW_SaISW_EEEENSR_IS3_bEENSR_IS3_NS1_9TimestampEEEEEJLm0ELm1ELm2ELm3ELm4ELm5EEEDcOSA_OSI_St16integer_sequenceImJXspT1_EEE","_ZSt8__invokeIZN9jsongauge6codecs12forEachFieldINS1_4NoteEZNS1_13with_simdjson4emitIS3_EEvRN8simdjson8internal14mini_formatterERKT_EUlSt17basic_string_viewIcSt11char_traitsIcEESC_E_EEvSC_RKT0_EUlDpRKT_E_JRKNS1_5FieldIS3_lEERKNSQ_IS3_NSt7__cxx1112basic_stringIcSF_SaIcEEEEES10_RKNSQ_IS3_St6vectorISX_SaISX_EEEERKNSQ_IS3_bEERKNSQ_IS3_NS1_9TimestampEEEEENSt15__invoke_resultISA_JDpT0_EE4typeEOSA_DpOS1F_","_ZSt13__invoke_implIvZN9jsongauge6codecs12forEachFieldINS1_4NoteEZNS1_13with_simdjson4emitIS3_EEvRN8simdjson8internal14mini_formatterERKT_EUlSt17basic_string_viewIcSt11char_traitsIcEESC_E_EEvSC_RKT0_EUlDpRKT_E_JRKNS1_5FieldIS3_lEERKNSQ_IS3_NSt7__cxx1112basic_stringIcSF_SaIcEEEEES10_RKNSQ_IS3_St6vectorISX_SaISX_EEEERKNSQ_IS3_bEERKNSQ_IS3_NS1_9TimestampEEEEESA_St14__invoke_otherOSI_DpOT1_","_ZZN9jsongauge6codecs12forEachFieldINS0_4NoteEZNS0_13with_simdjson4emitIS2_EEvRN8simdjson8internal14mini_formatterERKT_EUlSt17basic_string_viewIcSt11char_traitsIcEESB_E_EEvSB_RKT0_ENKUlDpRKT_E_clIJNS0_5FieldIS2_lEENSQ_IS2_NSt7__cxx1112basic_stringIcSE_SaIcEEEEESW_NSQ_IS2_St6vectorISV_SaISV_EEEENSQ_IS2_bEENSQ_IS2_NS0_9TimestampEEEEEEDaSN_","simdjson::internal::mini_formatter::string","simdjson::internal::mini_formatter::one_char","std::vector::push_back","jsongauge::server::BeastExchange::reply","jsongauge::server::BeastExchange::send","boost::beast::http::write","boost::beast::http::write_some","boost::beast::http::detail::write_some_impl","boost::beast::http::serializer::next","boost::beast::http::serializer::do_visit","boost::beast::http::detail::write_some_lambda::operator()","jsongauge::server::Connection::write_some","boost::asio::basic_stream_socket::write_some","boost::asio::detail::reactive_socket_service_base::send","boost::asio::detail::socket_ops::sync_send","boost::asio::detail::socket_ops::send","sendmsg"],"stacks":[[1,[17,16,15,8,14,13,12,11,10,9,8,8,7,6,5,4,3,2,1,0]],[1,[31,30,29,28,27,26,25,24,23,22,21,20,19,18,5,4,3,2,1,0]]]}');

INSERT INTO timeline VALUES
(1,2,0,0,0.1870244140000068,757.6910661692441,NULL,0), (2,2,0,1,0.3814868019999267,979.447268523313,NULL,0);

INSERT INTO probes VALUES
(3,0,'invalid-utf8','A byte that is not UTF-8','decode','["caf\xE9 au lait"]','','','none'),
(3,1,'invalid-utf8-key','A key that is not UTF-8','decode','{"na\xEFve":1}','','','none'),
(3,2,'overlong-utf8','An overlong UTF-8 sequence','decode','["a\xC0\xAFb"]','','','none'),
(3,3,'lone-high-surrogate','The first half of a surrogate pair','decode','["cut \ud83c off"]','','','none'),
(3,4,'lone-low-surrogate','The second half of a surrogate pair','decode','["cut \udf0d off"]','','','none'),
(3,5,'escaped-nul','An escaped NUL in a string','decode','["before\u0000after"]','','','none'),
(3,6,'control-character','A raw control character in a string','decode','["bell\x07ring"]','','["bell\u0007ring"]','none'),
(3,7,'unknown-escape','An unknown escape','decode','["\q"]','','','none'),
(3,8,'byte-order-mark','A byte order mark','decode','\xEF\xBB\xBF{"a":1}','','','none'),
(3,9,'integer-beyond-double','An integer just beyond 2^53','decode','[9007199254740993]','','','none'),
(3,10,'largest-uint64','The largest unsigned 64-bit integer','decode','[18446744073709551615]','','','none'),
(3,11,'integer-beyond-64-bits','An integer beyond 64 bits','decode','[340282366920938463463374607431768211455]','','','none'),
(3,12,'float-precision','Floats that need correct rounding','decode','[0.9868011474609375,123.45678901234567891,2.2250738585072011e-308,8.41e21,-73.985656738281261]','','','none'),
(3,13,'float-overflow','A float too large for a double','decode','[1e400]','','','none'),
(3,14,'float-underflow','A float too small for a double','decode','[1e-400]','','','none'),
(3,15,'negative-zero','Negative zero','decode','[-0]','','','none'),
(3,16,'nan','NaN and Infinity','decode','[NaN,Infinity]','','','none'),
(3,17,'leading-zero','A number with a leading zero','decode','[012]','','','none'),
(3,18,'bare-decimal-point','A number that ends in its point','decode','[3.]','','','none'),
(3,19,'duplicate-key','A key that appears twice','decode','{"role":"guest","role":"owner"}','','','none'),
(3,20,'depth-100','Arrays nested 100 deep','decode','[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]','','','none'),
(3,21,'depth-2000','Arrays nested 2,000 deep','decode','[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[…','','','none'),
(3,22,'depth-200000','Arrays nested 200,000 deep','decode','[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[…','','','none'),
(3,23,'trailing-data','Text after the document','decode','{"a":1} and more','','','none'),
(3,24,'second-document','A second document after the first','decode','{"a":1} {"a":2}','','','none'),
(3,25,'trailing-nul','A NUL and text after the document','decode','{"a":1}\x00rest','','','none'),
(3,26,'comment','A comment','decode','[1, /* two */ 2]','','','none'),
(3,27,'trailing-comma','A trailing comma','decode','{"a":[1,2,],}','','','none'),
(3,28,'empty-input','No text at all','decode','','','','none'),
(3,29,'field-name-case','A field''s name in another case','decode','{"NAME":"Ada"}','type Document struct {
	Name string `json:"name"`
}
','{"name":"Ada"}','none'),
(3,30,'unknown-field','A field that the struct lacks','decode','{"id":7,"extra":[true]}','type Document struct {
	ID int64 `json:"id"`
}
','{"id":7}','none'),
(3,31,'malformed-unknown-field','Bad syntax in a field that the struct lacks','decode','{"extra":[1 2,,],"id":7}','type Document struct {
	ID int64 `json:"id"`
}
','{"id":7}','none'),
(3,32,'duplicate-field','A field that appears twice','decode','{"role":"guest","role":"owner"}','type Document struct {
	Role string `json:"role"`
}
','','none'),
(3,33,'string-for-integer','A string in an integer field','decode','{"id":"7"}','type Document struct {
	ID int64 `json:"id"`
}
','','none'),
(3,34,'fraction-for-integer','A fraction in an integer field','decode','{"id":7.5}','type Document struct {
	ID int64 `json:"id"`
}
','','none'),
(3,35,'null-for-integer','Null in an integer field','decode','{"id":null}','type Document struct {
	ID int64 `json:"id"`
}
','','none'),
(3,36,'int64-overflow','One more than an int64 field holds','decode','{"id":9223372036854775808}','type Document struct {
	ID int64 `json:"id"`
}
','','none'),
(3,37,'html-escaping','Writing <, > and &','encode','["<b>salt & pepper</b>"]','','','none'),
(3,38,'line-separator','Writing U+2028','encode','["one\xE2\x80\xA8two"]','','','none'),
(3,39,'key-order','Keys written in the order they were read','encode','{"q":0,"c":0,"m":0,"a":0,"t":0,"h":0,"e":0,"r":0,"b":0,"o":0,"k":0,"s":0,"d":0,"p":0,"g":0,"n":0}','','','none'),
(3,40,'sorted-keys','Keys written in sorted order','encode','{"q":0,"c":0,"m":0,"a":0,"t":0,"h":0,"e":0,"r":0,"b":0,"o":0,"k":0,"s":0,"d":0,"p":0,"g":0,"n":0}','','{"a":0,"b":0,"c":0,"d":0,"e":0,"g":0,"h":0,"k":0,"m":0,"n":0,"o":0,"p":0,"q":0,"r":0,"s":0,"t":0}','none'),
(3,41,'whole-float','Writing a float that is whole','encode','[5.0]','','','none'),
(3,42,'float-spelling','Writing very large and small floats','encode','[1e+21,1e-7]','','','none'),
(3,43,'nil-slice','Writing a nil slice','encode','{"tags":null}','type Document struct {
	Tags []string `json:"tags"`
}
','','none'),
(3,44,'nil-map','Writing a nil map','encode','{"counts":null}','type Document struct {
	Counts map[string]int64 `json:"counts"`
}
','','none');

INSERT INTO probe_results VALUES
(3,0,0,'rejected','The input is not valid UTF-8','',''), (3,0,1,'rejected','The input is not valid UTF-8','',''),
(3,0,2,'rejected','The input is not valid UTF-8','',''), (3,0,3,'rejected','Problem while parsing a string','',''),
(3,0,4,'rejected','Problem while parsing a string','',''),
(3,0,5,'accepted','["before\u0000after"]','','e5272e69ed5eb316'),
(3,0,6,'rejected','Within strings, some characters must be escaped, we found unescaped characters','',''),
(3,0,7,'rejected','Problem while parsing a string','',''),
(3,0,8,'rejected','The JSON document has an improper structure: missing or superfluous commas, braces, missing keys, etc.','',''),
(3,0,9,'accepted','[9007199254740993]','','ba733da8f492a743'),
(3,0,10,'accepted','[18446744073709551615]','','268ac735c8c6a049'),
(3,0,11,'rejected','Problem while parsing a number','',''),
(3,0,12,'accepted','[0.9868011474609375,123.45678901234568,2.225073858507201e-308,8.41e+21,-73.98565673828126]','','b46b34c8d5e13aa0'),
(3,0,13,'rejected','Problem while parsing a number','',''), (3,0,14,'accepted','[0.0]','','7d5005cc691657d9'),
(3,0,15,'changed','[0]','[-0] became [0]','7d5005cc691657d9'),
(3,0,16,'rejected','The JSON document has an improper structure: missing or superfluous commas, braces, missing keys, etc.','',''),
(3,0,17,'rejected','Problem while parsing a number','',''),
(3,0,18,'rejected','Problem while parsing a number','',''),
(3,0,19,'accepted','{"role":"guest","role":"owner"}','','78ddd6d272bd6bf6'),
(3,0,20,'accepted','[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]','','b9899beb33e01487'),
(3,0,21,'rejected','The JSON document was too deep (too many nested objects and arrays)','',''),
(3,0,22,'rejected','The JSON document was too deep (too many nested objects and arrays)','',''),
(3,0,23,'rejected','The JSON document has an improper structure: missing or superfluous commas, braces, missing keys, etc.','',''),
(3,0,24,'rejected','The JSON document has an improper structure: missing or superfluous commas, braces, missing keys, etc.','',''),
(3,0,25,'rejected','The JSON document has an improper structure: missing or superfluous commas, braces, missing keys, etc.','',''),
(3,0,26,'rejected','The JSON document has an improper structure: missing or superfluous commas, braces, missing keys, etc.','',''),
(3,0,27,'rejected','The JSON document has an improper structure: missing or superfluous commas, braces, missing keys, etc.','',''),
(3,0,28,'rejected','Empty: no JSON found','',''),
(3,0,29,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,30,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,31,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,32,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,33,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,34,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,35,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,36,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,37,'accepted','["<b>salt & pepper</b>"]','','de3e16916bcf5ce5'),
(3,0,38,'accepted','["one\xE2\x80\xA8two"]','','770949591a3167a6'),
(3,0,39,'accepted','{"q":0,"c":0,"m":0,"a":0,"t":0,"h":0,"e":0,"r":0,"b":0,"o":0,"k":0,"s":0,"d":0,"p":0,"g":0,"n":0}','','79d3ef2798798901'),
(3,0,40,'changed','{"q":0,"c":0,"m":0,"a":0,"t":0,"h":0,"e":0,"r":0,"b":0,"o":0,"k":0,"s":0,"d":0,"p":0,"g":0,"n":0}','only the text differs; the values are the same','79d3ef2798798901'),
(3,0,41,'accepted','[5.0]','','041276ac534a7490'),
(3,0,42,'changed','[1e+21,1e-07]','only the text differs; the values are the same','6af5ff43862ab633'),
(3,0,43,'unsupported','','its typed cells are compiled for the built-in types only',''),
(3,0,44,'unsupported','','its typed cells are compiled for the built-in types only','');

COMMIT;
