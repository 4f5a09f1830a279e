-- Four short runs (a Go type, load, an import and a deleted one) as a release with schema 3 stored them. Do not update it.
-- To keep it small, each engine has only its first cell and no source text, and most histogram buckets are left out.

PRAGMA journal_mode = WAL;
PRAGMA application_id = 1246971713;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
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
, name TEXT NOT NULL DEFAULT '', note TEXT NOT NULL DEFAULT '', notices TEXT NOT NULL DEFAULT '[]', deleted_ms INTEGER);
INSERT INTO runs VALUES(1,'codec','complete','orders.json',1798212721208,1798212724216,'29264 256332 ff6d3ce4-fa20-40c9-aa3f-bf8682e2368d',654761,'{"engines":["go1.26-json","go1.27-json-v2"],"baseline":"","ops":["decode"],"models":["typed"],"ios":["buffer"],"threads":[1],"study":"","go_type":{"module":"/shop","name":"Order"},"budget_s":0.5}','{"condition_other_load_cores":"1.338","condition_quota_cores":"none","condition_steal":"0.003","condition_throttled":"0.000","cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}','v1 or v2','for the orders API','[]',NULL);
INSERT INTO runs VALUES(2,'load','complete','notes-read',1798212724650,1798212725606,'29568 256853 ff6d3ce4-fa20-40c9-aa3f-bf8682e2368d',932293,'{"workload":"notes-read","engines":["nlohmann"],"ops":["encode","decode"],"ios":["buffer"],"connections":[32],"rates":[],"p99_limit_ms":10.0,"study":"","duration_s":0.1,"rounds":2,"server_cpus":[0],"generator_cpus":[1]}','{"condition_quota_cores":"none","cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}','','','[]',NULL);
INSERT INTO runs VALUES(3,'import','complete','bench.txt',1798212725675,1798212725675,'29667 256992 ff6d3ce4-fa20-40c9-aa3f-bf8682e2368d',0,'{}','{}','','','[]',NULL);
INSERT INTO runs VALUES(4,'codec','complete','notes (sample)',1798212726048,1798212726093,'29669 256997 ff6d3ce4-fa20-40c9-aa3f-bf8682e2368d',462816,'{"engines":["nlohmann"],"baseline":"","ops":["decode"],"models":["generic"],"ios":["buffer"],"threads":[1],"study":"","throughput_only":true,"budget_s":0.01}','{"condition_quota_cores":"none","cores":"2","cpu":"AMD EPYC","jsongauge":"0.1.0","kernel":"Linux 7.3.0-fc-v793 x86_64","memory_bytes":"25273536512","os":"Debian GNU/Linux 12 (bookworm)"}','','','[]',1798212726270);
CREATE TABLE corpora (
    run         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    source      TEXT NOT NULL, -- the path's own bytes, which JSON cannot always hold
    description TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);
INSERT INTO corpora VALUES(1,0,'/shop/orders.json','{"name":"orders.json","source":"/shop/orders.json","digest":"xxh3-128:30b35d51bf856aa5d7cd64ed1f2440ce","bytes":48,"minified_bytes":42,"documents":1,"depth":3,"objects":2,"arrays":2,"strings":1,"numbers":2,"booleans":0,"nulls":0,"notices":[]}');
INSERT INTO corpora VALUES(2,0,'sample:notes','{"name":"notes (sample)","source":"sample:notes","digest":"xxh3-128:38978c1064192936f64b8f4eff09e7dd","bytes":25501,"minified_bytes":25501,"documents":1,"depth":3,"objects":100,"arrays":101,"strings":500,"numbers":100,"booleans":100,"nulls":0,"notices":[]}');
INSERT INTO corpora VALUES(4,0,'sample:notes','{"name":"notes (sample)","source":"sample:notes","digest":"xxh3-128:38978c1064192936f64b8f4eff09e7dd","bytes":25501,"minified_bytes":25501,"documents":1,"depth":3,"objects":100,"arrays":101,"strings":500,"numbers":100,"booleans":100,"nulls":0,"notices":[]}');
CREATE TABLE engines (
    run         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    description TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);
INSERT INTO engines VALUES(1,0,'{"id":"go1.26-json","available":true,"version":"go1.26.8","order":6,"default_baseline":true,"language":"Go","library":"encoding/json","toolchain":"go1.26.8","build_flags":"-trimpath CGO_ENABLED=0 GOAMD64=v1","settings":"default options: generic numbers become float64, map keys are sorted, HTML is escaped; GOMAXPROCS = threads, GOGC=100, GOMEMLIMIT=off","standard_library":true,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true}],"skips":{"decode":[]},"server":{"stack":"net/http","cells":[{"op":"decode","model":"typed","io":"buffer","parallel":false,"note":"The type is example.com/shop.Order; members that it has no field for are skipped."}]}}');
INSERT INTO engines VALUES(1,1,'{"id":"go1.27-json-v2","available":true,"version":"go1.27.3","order":9,"default_baseline":false,"language":"Go","library":"encoding/json/v2","toolchain":"go1.27.3","build_flags":"-trimpath CGO_ENABLED=0 GOAMD64=v1","settings":"default options: generic numbers become float64, map keys are not sorted, duplicate keys are rejected; GOMAXPROCS = threads, GOGC=100, GOMEMLIMIT=off","standard_library":true,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true}],"skips":{"decode":[]},"server":{"stack":"net/http","cells":[{"op":"decode","model":"typed","io":"buffer","parallel":false,"note":"The type is example.com/shop.Order; members that it has no field for are skipped."}]}}');
INSERT INTO engines VALUES(2,0,'{"id":"nlohmann","available":true,"version":"3.11.2","order":4,"default_baseline":false,"language":"C++","library":"nlohmann/json","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1","settings":"parse and dump with their defaults; the API has no parser or buffer to reuse; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, notes pass through a value, by to_json and from_json; streams are iostreams","standard_library":false,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true}],"skips":{"decode":[],"encode":["no HTML escaping"]},"server":{"stack":"Boost.Beast","cells":[{"op":"decode","model":"typed","io":"buffer","parallel":false}]}}');
INSERT INTO engines VALUES(4,0,'{"id":"nlohmann","available":true,"version":"3.11.2","order":4,"default_baseline":false,"language":"C++","library":"nlohmann/json","toolchain":"GCC 12.2.0","build_flags":"-O3 -DNDEBUG -g1","settings":"parse and dump with their defaults; the API has no parser or buffer to reuse; malloc''s thresholds as in a long-running process (mmap 32 MiB, trim 64 MiB); when serving, notes pass through a value, by to_json and from_json; streams are iostreams","standard_library":false,"cells":[{"op":"decode","model":"generic","io":"buffer","parallel":true}],"skips":{"decode":[]},"server":{"stack":"Boost.Beast","cells":[{"op":"decode","model":"typed","io":"buffer","parallel":false}]}}');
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
INSERT INTO cells VALUES(1,0,'go1.26-json · orders.json · decode · typed','orders.json · decode · typed','go1.26-json','{"corpus":"orders.json","engine":"go1.26-json","io":"buffer","model":"typed","op":"decode","threads":"1"}',1,'exact','');
INSERT INTO cells VALUES(1,1,'go1.27-json-v2 · orders.json · decode · typed','orders.json · decode · typed','go1.27-json-v2','{"corpus":"orders.json","engine":"go1.27-json-v2","io":"buffer","model":"typed","op":"decode","threads":"1"}',0,'lossy','unlike encoding/json in 2 places; at /0/userId it has 0, not 7 (field case: the corpus has "userid")');
INSERT INTO cells VALUES(2,0,'nlohmann/buffer · notes-read · 32 connections · Boost.Beast','notes-read · 32 connections · Boost.Beast','nlohmann/buffer','{"connections":"32","corpus":"notes (sample)","duration_s":"0.1","engine":"nlohmann","generator_threads":"1","io":"buffer","model":"typed","op":"encode","p99_limit_ms":"10","stack":"Boost.Beast","threads":"1","timeout_s":"5","warmup_s":"0.1","workload":"notes-read"}',1,'exact','');
INSERT INTO cells VALUES(3,0,'BenchmarkRead-2','benchmarks','Read','{"file":"bench.txt","name":"BenchmarkRead-2","series_by":"name","tool":"go test"}',0,'imported','reported by go test, and unverified');
INSERT INTO cells VALUES(4,0,'nlohmann · notes (sample) · decode','notes (sample) · decode','nlohmann','{"corpus":"notes (sample)","engine":"nlohmann","io":"buffer","model":"generic","op":"decode","threads":"1"}',1,'exact','');
CREATE TABLE samples (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    metric TEXT NOT NULL,
    value  REAL NOT NULL,
    PRIMARY KEY (run, cell, round, metric),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO samples VALUES(1,0,0,'iterations',23317.0);
INSERT INTO samples VALUES(1,0,0,'ns_per_op',2449.1510057039927233);
INSERT INTO samples VALUES(1,0,1,'clock_ns',34.0);
INSERT INTO samples VALUES(1,0,2,'clock_ns',38.0);
INSERT INTO samples VALUES(1,0,3,'clock_ns',32.0);
INSERT INTO samples VALUES(1,0,4,'allocs_per_op',10.0);
INSERT INTO samples VALUES(1,0,4,'bytes_per_op',384.00129643884457664);
INSERT INTO samples VALUES(1,0,4,'gc_cycles_per_op',0.00012154114167645747911);
INSERT INTO samples VALUES(1,0,4,'gc_pause_ns_per_op',3.7165255438966089407);
INSERT INTO samples VALUES(1,0,4,'peak_rss_bytes',4796416.0);
INSERT INTO samples VALUES(1,1,0,'iterations',102557.0);
INSERT INTO samples VALUES(1,1,0,'ns_per_op',1818.887945240207955);
INSERT INTO samples VALUES(1,1,1,'clock_ns',32.0);
INSERT INTO samples VALUES(1,1,2,'clock_ns',30.0);
INSERT INTO samples VALUES(1,1,3,'clock_ns',33.0);
INSERT INTO samples VALUES(1,1,4,'allocs_per_op',3.0000795283966081861);
INSERT INTO samples VALUES(1,1,4,'bytes_per_op',112.00540793096935487);
INSERT INTO samples VALUES(1,1,4,'gc_cycles_per_op',2.9823148728042707942e-05);
INSERT INTO samples VALUES(1,1,4,'gc_pause_ns_per_op',0.62123607010428161245);
INSERT INTO samples VALUES(1,1,4,'peak_rss_bytes',4890624.0);
INSERT INTO samples VALUES(2,0,0,'bytes_per_response',25501.0);
INSERT INTO samples VALUES(2,0,0,'generator_cpu',0.15342647844135812174);
INSERT INTO samples VALUES(2,0,0,'requests',438.0);
INSERT INTO samples VALUES(2,0,0,'requests_per_s',4134.3936640273541345);
INSERT INTO samples VALUES(2,0,0,'server_cpu',0.99605385658559919548);
INSERT INTO samples VALUES(2,0,0,'write_syscalls_per_response',1.0);
INSERT INTO samples VALUES(2,0,0,'writes_per_response',1.0);
INSERT INTO samples VALUES(2,0,1,'bytes_per_response',25501.0);
INSERT INTO samples VALUES(2,0,1,'generator_cpu',0.088229993431117870184);
INSERT INTO samples VALUES(2,0,1,'requests',230.0);
INSERT INTO samples VALUES(2,0,1,'requests_per_s',1952.2785964030117612);
INSERT INTO samples VALUES(2,0,1,'server_cpu',0.51766932458977621411);
INSERT INTO samples VALUES(2,0,1,'write_syscalls_per_response',1.0);
INSERT INTO samples VALUES(2,0,1,'writes_per_response',1.0);
INSERT INTO samples VALUES(3,0,0,'iterations',100.0);
INSERT INTO samples VALUES(3,0,0,'ns_per_op',70.0);
INSERT INTO samples VALUES(3,0,1,'iterations',100.0);
INSERT INTO samples VALUES(3,0,1,'ns_per_op',72.0);
INSERT INTO samples VALUES(4,0,0,'clock_ns',28.0);
INSERT INTO samples VALUES(4,0,0,'iterations',16.0);
INSERT INTO samples VALUES(4,0,0,'ns_per_op',898045.62499999999996);
CREATE TABLE histogram_buckets (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    metric TEXT NOT NULL,
    lowest INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (run, cell, metric, lowest),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',1648,5);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',1688,71);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',1896,31);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',1960,62);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',1976,81);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',2096,79);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',2384,3);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',2400,2);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',2512,2);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',3008,2);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',3184,2);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',3248,1);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',3536,1);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',4352,1);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',5504,2);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',5856,1);
INSERT INTO histogram_buckets VALUES(1,0,'latency_ns',10496,1);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',588,18);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',748,7);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1008,5);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1020,32);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1040,53);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1096,67);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1120,56);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1176,42);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1184,10);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1312,47);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1328,44);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1496,19);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1592,6);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1600,4);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1672,4);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1840,1);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1848,1);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',1880,1);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',2080,2);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',2752,1);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',3840,1);
INSERT INTO histogram_buckets VALUES(1,1,'latency_ns',4960,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',1777664,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',4292608,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',4390912,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',4489216,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',4947968,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',5242880,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',5701632,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',5931008,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',6651904,10);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',6848512,10);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',7176192,3);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',7438336,8);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',7471104,6);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',7700480,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',7864320,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',8388608,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',9043968,5);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',11403264,3);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',12582912,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',12779520,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',13238272,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',13828096,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',14221312,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',15007744,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',15728640,3);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',15925248,3);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',16580608,3);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',17956864,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',18481152,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',20316160,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',21626880,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',21757952,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',23068672,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns',23330816,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',4390912,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',6520832,7);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',6914048,3);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',7536640,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',7962624,4);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',9371648,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',9437184,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',10223616,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',10747904,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',11468800,5);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',11796480,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',11927552,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',15597568,12);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',17432576,3);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',18874368,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',21233664,1);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',21364736,2);
INSERT INTO histogram_buckets VALUES(2,0,'latency_ns GET /notes',22282240,1);
INSERT INTO histogram_buckets VALUES(4,0,'latency_ns',403456,1);
CREATE TABLE profiles (
    id      INTEGER PRIMARY KEY,
    run     INTEGER NOT NULL,
    cell    INTEGER NOT NULL,
    profile TEXT NOT NULL, -- JSON
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
INSERT INTO profiles VALUES(1,1,0,'{"period_ns":4000000.0,"operations":43725,"functions":["encoding/json.stateBeginValue","encoding/json.checkValid","encoding/json.Unmarshal","main.Unmarshal","jsongauge/engines/harness.(*thread).decodeBuffers","jsongauge/engines/harness.(*thread).repeat","jsongauge/engines/harness.(*cell).operateFor.func1","jsongauge/engines/harness.(*cell).together","jsongauge/engines/harness.(*cell).operateFor","jsongauge/engines/harness.(*cell).profile.func1","jsongauge/engines/harness.profileInto","jsongauge/engines/harness.(*cell).profile","jsongauge/engines/harness.(*session).answer","jsongauge/engines/harness.(*session).respond","jsongauge/engines/harness.converse","jsongauge/engines/harness.Main","main.main","runtime.main","reflect.(*rtype).String","reflect.(*rtype).Name","encoding/json.indirect","encoding/json.(*decodeState).literalStore","encoding/json.(*decodeState).value","encoding/json.(*decodeState).object","encoding/json.(*decodeState).array","encoding/json.(*decodeState).unmarshal","runtime.gcUsesSpanInlineMarkBits","runtime.(*sweepLocked).sweep","runtime.sweepone","runtime.deductSweepCredit","runtime.(*mcentral).cacheSpan","runtime.(*mcache).refill","runtime.(*mcache).nextFree","runtime.mallocgcSmallScanNoHeader","runtime.mallocgc","runtime.newobject","runtime.acquirem","runtime.mallocgcTiny","runtime.growslice","encoding/json.(*scanner).pushParseState","encoding/json.(*decodeState).rescanLiteral","runtime.memclrNoHeapPointers","reflect.growslice","reflect.Value.grow","reflect.Value.Grow","unicode/utf8.DecodeRune","encoding/json.unquoteBytes","encoding/json.stateBeginStringOrEmpty","internal/abi.Name.IsExported","reflect.Value.Field","internal/abi.(*Type).Kind","reflect.Value.Index","encoding/json.stateInString","reflect.Value.Elem","runtime.wbBufFlush1","runtime.wbBufFlush.func1","runtime.systemstack","runtime.wbBufFlush","gcWriteBarrier","runtime.asyncPreempt","runtime.efaceeq","internal/sync.(*entry[go.shape.interface {},go.shape.interface {}]).lookup","internal/sync.(*HashTrieMap[go.shape.interface {},go.shape.interface {}]).Load","sync.(*Map).Load","encoding/json.cachedTypeFields"],"stacks":[[1,[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[18,19,20,21,22,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[26,27,28,29,30,31,32,33,34,35,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[36,37,34,38,39,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[40,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[2,[41,33,34,38,42,43,44,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[40,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[21,22,24,22,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[24,22,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[45,46,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[47,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[48,49,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[50,51,24,22,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[33,34,38,42,43,44,24,22,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[33,34,35,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[52,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[53,20,21,22,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[20,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[54,55,56,57,58,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[59,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[59,21,22,24,22,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]],[1,[60,61,62,63,64,23,22,24,22,25,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]]]}');
INSERT INTO profiles VALUES(2,1,1,'{"period_ns":4000000.0,"operations":55727,"functions":["encoding/json/jsontext.(*objectNamespace).insert","encoding/json/jsontext.(*objectNamespace).InsertUnquoted","encoding/json/v2.makeStructArshaler.func3","encoding/json/v2.makeSliceArshaler.func3","encoding/json/v2.unmarshalDecode","encoding/json/v2.Unmarshal","main.Unmarshal","jsongauge/engines/harness.(*thread).decodeBuffers","jsongauge/engines/harness.(*thread).repeat","jsongauge/engines/harness.(*cell).operateFor.func1","jsongauge/engines/harness.(*cell).together","jsongauge/engines/harness.(*cell).operateFor","jsongauge/engines/harness.(*cell).profile.func1","jsongauge/engines/harness.profileInto","jsongauge/engines/harness.(*cell).profile","jsongauge/engines/harness.(*session).answer","jsongauge/engines/harness.(*session).respond","jsongauge/engines/harness.converse","jsongauge/engines/harness.Main","main.main","runtime.main","runtime.tryDeferToSpanScan","runtime.wbBufFlush1","runtime.wbBufFlush.func1","runtime.systemstack","runtime.wbBufFlush","gcWriteBarrier","sync.(*Pool).Get","encoding/json/jsontext.getBufferedDecoder","encoding/json/jsontext.export.GetBufferedDecoder","encoding/json/jsontext.(*Decoder).PeekKind","encoding/json/jsontext.(*decoderState).PeekKind","runtime.mallocgcSmallScanNoHeaderSC4","runtime.mallocgc","runtime.growslice","reflect.growslice","reflect.Value.grow","reflect.Value.Grow","runtime.asyncPreempt","encoding/json/jsontext.Kind.normalize","encoding/json/jsontext.(*decoderState).ReadToken","encoding/json/jsontext.(*Decoder).ReadToken","encoding/json/jsontext.(*decodeBuffer).previousOffsetStart","encoding/json/jsontext.Token.Kind","encoding/json/jsontext.(*decoderState).SkipValue","encoding/json/jsontext.(*Decoder).SkipValue","internal/abi.Name.IsExported","reflect.Value.Field","runtime.typePointers.next","runtime.bulkBarrierPreWrite","runtime.wbMove","encoding/json/jsontext.(*decoderState).reset","encoding/json/jsontext.(*stateMachine).pushArray","encoding/json/internal/jsonwire.UnquoteMayCopy","encoding/json/jsontext.(*decoderState).ReadValue"],"stacks":[[1,[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[21,22,23,24,25,26,27,28,29,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[30,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[31,30,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[32,33,34,35,36,37,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[38,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[39,40,41,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[42,43,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[36,37,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[44,45,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[36,37,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[46,47,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[48,49,50,51,28,29,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[52,40,41,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[53,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[33,34,35,36,37,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]],[1,[54,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]]]}');
INSERT INTO profiles VALUES(3,2,0,'{"period_ns":4111421.0,"operations":763,"functions":["[libc.so.6]","[libstdc++.so.6.0.30]","std::thread::_State_impl::_M_run","std::thread::_Invoker::operator()","std::thread::_Invoker::_M_invoke","std::__invoke","std::__invoke_impl","jsongauge::server::HttpServer::Loop::Loop::{lambda}::operator()","boost::asio::io_context::run","boost::asio::detail::scheduler::run","boost::asio::detail::scheduler::do_run_one","boost::asio::detail::scheduler_operation::complete","boost::asio::detail::epoll_reactor::descriptor_state::do_complete","boost::asio::detail::epoll_reactor::descriptor_state::perform_io","boost::asio::detail::reactor_op::perform","boost::asio::detail::reactive_socket_recv_op_base::do_perform","boost::asio::detail::socket_ops::non_blocking_recv1","boost::asio::detail::socket_ops::recv1","recv","jsongauge::server::Fiber::enter","std::function::operator()","jsongauge::server::converse","jsongauge::server::BeastExchange::run","jsongauge::server::NoteRoutes::list","jsongauge::codecs::NlohmannBodies::encodeNotes","jsongauge::codecs::with_nlohmann::dump","nlohmann::basic_json::dump","nlohmann::detail::serializer::dump","nlohmann::detail::output_string_adapter::write_character","std::basic_string::push_back","nlohmann::detail::serializer::dump_escaped","nlohmann::detail::serializer::decode","std::basic_string::size","std::__shared_ptr_access::operator->","std::__shared_ptr_access::_M_get","std::__shared_ptr::get","nlohmann::basic_json::basic_json","nlohmann::adl_serializer::to_json","nlohmann::detail::to_json_fn::operator()","nlohmann::detail::to_json","nlohmann::detail::external_constructor::construct","nlohmann::basic_json::create","std::allocator_traits::construct","std::construct_at","std::vector::vector","std::vector::_M_range_initialize","std::_Vector_base::_M_allocate","std::allocator_traits::allocate","std::allocator::allocate","std::__new_allocator::allocate","operator new","malloc","std::__uninitialized_copy_a","std::uninitialized_copy","std::__uninitialized_copy::__uninit_copy","std::__do_uninit_copy","std::_Construct","jsongauge::codecs::to_json","jsongauge::codecs::forEachField","_ZSt5applyIZN9jsongauge6codecs12forEachFieldINS1_4NoteEZNS1_7to_jsonIS3_EEvRN8nlohmann16json_abi_v3_11_210basic_jsonISt3mapSt6vectorNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEblmdSaNS6_14adl_serializerES9_IhSaIhEEEERKT_EUlSt17basic_string_viewIcSD_ESN_E_EEvSN_RKT0_EUlDpRKT_E_RKSt5tupleIJNS1_5FieldIS3_lEENS10_IS3_SF_EES12_NS10_IS3_S9_ISF_SaISF_EEEENS10_IS3_bEENS10_IS3_NS1_9TimestampEEEEEEDcOSL_OSR_","_ZSt12__apply_implIZN9jsongauge6codecs12forEachFieldINS1_4NoteEZNS1_7to_jsonIS3_EEvRN8nlohmann16json_abi_v3_11_210basic_jsonISt3mapSt6vectorNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEblmdSaNS6_14adl_serializerES9_IhSaIhEEEERKT_EUlSt17basic_string_viewIcSD_ESN_E_EEvSN_RKT0_EUlDpRKT_E_RKSt5tupleIJNS1_5FieldIS3_lEENS10_IS3_SF_EES12_NS10_IS3_S9_ISF_SaISF_EEEENS10_IS3_bEENS10_IS3_NS1_9TimestampEEEEEJLm0ELm1ELm2ELm3ELm4ELm5EEEDcOSL_OSR_St16integer_sequenceImJXspT1_EEE","_ZSt8__invokeIZN9jsongauge6codecs12forEachFieldINS1_4NoteEZNS1_7to_jsonIS3_EEvRN8nlohmann16json_abi_v3_11_210basic_jsonISt3mapSt6vectorNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEblmdSaNS6_14adl_serializerES9_IhSaIhEEEERKT_EUlSt17basic_string_viewIcSD_ESN_E_EEvSN_RKT0_EUlDpRKT_E_JRKNS1_5FieldIS3_lEERKNSZ_IS3_SF_EES15_RKNSZ_IS3_S9_ISF_SaISF_EEEERKNSZ_IS3_bEERKNSZ_IS3_NS1_9TimestampEEEEENSt15__invoke_resultISL_JDpT0_EE4typeEOSL_DpOS1J_","_ZSt13__invoke_implIvZN9jsongauge6codecs12forEachFieldINS1_4NoteEZNS1_7to_jsonIS3_EEvRN8nlohmann16json_abi_v3_11_210basic_jsonISt3mapSt6vectorNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEblmdSaNS6_14adl_serializerES9_IhSaIhEEEERKT_EUlSt17basic_string_viewIcSD_ESN_E_EEvSN_RKT0_EUlDpRKT_E_JRKNS1_5FieldIS3_lEERKNSZ_IS3_SF_EES15_RKNSZ_IS3_S9_ISF_SaISF_EEEERKNSZ_IS3_bEERKNSZ_IS3_NS1_9TimestampEEEEESL_St14__invoke_otherOSR_DpOT1_","_ZZN9jsongauge6codecs12forEachFieldINS0_4NoteEZNS0_7to_jsonIS2_EEvRN8nlohmann16json_abi_v3_11_210basic_jsonISt3mapSt6vectorNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEblmdSaNS5_14adl_serializerES8_IhSaIhEEEERKT_EUlSt17basic_string_viewIcSC_ESM_E_EEvSM_RKT0_ENKUlDpRKT_E_clIJNS0_5FieldIS2_lEENSZ_IS2_SE_EES11_NSZ_IS2_S8_ISE_SaISE_EEEENSZ_IS2_bEENSZ_IS2_NS0_9TimestampEEEEEEDaSW_","jsongauge::codecs::to_json::{lambda}::operator()","nlohmann::basic_json::json_value::json_value","std::basic_string::basic_string","std::basic_string::_M_construct","std::basic_string::_S_copy_chars","std::basic_string::_S_copy","std::char_traits::copy","nlohmann::basic_json::operator[]","std::map::emplace","std::_Rb_tree::_M_emplace_unique","std::_Rb_tree::_M_get_insert_unique_pos","nlohmann::basic_json::~basic_json","nlohmann::basic_json::json_value::destroy","std::allocator_traits::destroy","std::destroy_at","std::basic_string::~basic_string","std::basic_string::_M_dispose","std::basic_string::_M_destroy","std::allocator_traits::deallocate","std::allocator::deallocate","std::__new_allocator::deallocate","__libc_free","std::move","std::__copy_move_a","std::__copy_move_a1","std::__copy_move_a2","std::__copy_move::__copy_m","std::back_insert_iterator::operator=","std::vector::push_back","std::vector::emplace_back","jsongauge::server::BeastExchange::reply","jsongauge::server::BeastExchange::send","boost::beast::http::write","boost::beast::http::write_some","boost::beast::http::detail::write_some_impl","boost::beast::http::serializer::next","boost::beast::http::serializer::do_visit","boost::beast::http::detail::write_some_lambda::operator()","jsongauge::server::Connection::write_some","boost::asio::basic_stream_socket::write_some","boost::asio::detail::reactive_socket_service_base::send","boost::asio::detail::socket_ops::sync_send","boost::asio::detail::socket_ops::send","sendmsg"],"stacks":[[1,[18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0,0]],[5,[27,27,26,25,24,23,22,21,20,19,0]],[1,[29,28,27,27,27,26,25,24,23,22,21,20,19,0]],[1,[29,28,27,27,27,27,26,25,24,23,22,21,20,19,0]],[1,[30,27,27,27,27,26,25,24,23,22,21,20,19,0]],[12,[30,27,27,27,26,25,24,23,22,21,20,19,0]],[1,[31,30,27,27,27,26,25,24,23,22,21,20,19,0]],[1,[32,30,27,27,27,26,25,24,23,22,21,20,19,0]],[2,[30,27,27,26,25,24,23,22,21,20,19,0]],[3,[31,30,27,27,26,25,24,23,22,21,20,19,0]],[1,[35,34,33,27,27,26,25,24,23,22,21,20,19,0]],[1,[29,27,27,26,25,24,23,22,21,20,19,0]],[1,[35,34,33,27,26,25,24,23,22,21,20,19,0]],[3,[0,0,51,50,49,48,47,46,45,44,43,42,41,40,39,38,37,36,24,23,22,21,20,19,0]],[4,[0,0,0,51,50,49,48,47,46,45,44,43,42,41,40,39,38,37,36,24,23,22,21,20,19,0]],[1,[0,70,69,68,67,66,43,42,41,65,40,39,38,37,36,64,63,62,61,60,59,58,57,38,37,36,56,55,54,53,52,45,44,43,42,41,40,39,38,37,36,24,23,22,21,20,19,0]],[1,[74,73,72,71,64,63,62,61,60,59,58,57,38,37,36,56,55,54,53,52,45,44,43,42,41,40,39,38,37,36,24,23,22,21,20,19,0]],[1,[0,85,84,83,82,81,80,79,78,77,76,75,76,75,24,23,22,21,20,19,0]],[1,[93,92,91,90,89,88,87,86,76,75,24,23,22,21,20,19,0]],[1,[36,43,42,93,92,76,75,24,23,22,21,20,19,0]],[3,[107,106,105,104,103,102,101,100,99,98,97,96,95,94,23,22,21,20,19,0]]]}');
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
INSERT INTO timeline VALUES(1,2,0,0,0.21910486500019032973,4064.164346003043647,NULL,0);
INSERT INTO timeline VALUES(2,2,0,1,0.44612787799997022375,1980.5861940950144343,NULL,0);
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
CREATE TABLE differences (
    id          INTEGER PRIMARY KEY,
    run         INTEGER NOT NULL,
    cell        INTEGER NOT NULL,
    description TEXT NOT NULL, -- JSON
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
INSERT INTO differences VALUES(1,1,1,'{"against":"go1.26-json","stage":"value","pointer":"/0/userId","count":2,"ours":"0","theirs":"7","cause":"field case: the corpus has \"userid\""}');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('runs',4);
CREATE INDEX profiles_by_cell ON profiles (run, cell);
CREATE INDEX timeline_by_cell ON timeline (run, cell);
CREATE INDEX differences_by_cell ON differences (run, cell);
COMMIT;
