#!/usr/bin/env bash
# Times `jsongauge import` on 100 MB in each format that grows that large: tests/bench/import_bench.sh [JSONGAUGE]
set -euo pipefail

program=${1:-build/release/bin/jsongauge}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# Each of 1,000 benchmarks is repeated until the file is full. The row gets a name, a time and a rate.
generate() {
    awk -v head="$1" -v row="$2" -v tail="${3:-}" 'BEGIN {
        srand(1)
        printf "%s", head
        for (count = 0; size < 1e8; ++count) {
            name = sprintf("Decode/file=f%d/lib=l%d", count % 1000 / 5, count % 5)
            ns = 1e6 * (1 + rand())
            line = sprintf(row, name, ns, 1e9 / ns)
            printf "%s", line
            size += length(line)
        }
        printf "%s", tail
    }'
}

figures='Benchmark%s-8 100 %d ns/op %.2f MB/s 2076688 B/op 32125 allocs/op'
generate 'goos: linux\n' "$figures\\n" >"$folder/go.txt"
generate '' '{"Action":"output","Package":"example.org/x","Output":"'"$figures"'\\n"}\n' >"$folder/go.json"
generate '{"benchmarks":[\n' \
    '{"name":"%s","run_type":"iteration","iterations":100,"real_time":%d,"bytes_per_second":%.2fe6,"time_unit":"ns"},\n' \
    '{"name":"last","real_time":1000}]}\n' >"$folder/gbench.json"

for file in go.txt go.json gbench.json; do
    TIMEFORMAT="$file, $(wc -l <"$folder/$file") lines: %1R s"
    time "$program" import --db "$folder/$file.db" "$folder/$file" >/dev/null
done
