package jsongauge;

import java.io.IOException;
import java.util.Arrays;
import org.json.JSONObject;
import org.json.JSONString;

/** Answers `sample` for one cell. */
final class Sampler {
    private interface Clock {
        long nanos() throws IOException;
    }

    private final Cell<?, ?> cell;
    private final Jvm jvm;
    private final JitWatch jit;
    private final Clock cpuClock;
    private final Clock wallClock = System::nanoTime;

    Sampler(Cell<?, ?> cell, Jvm jvm) throws IOException {
        this.cell = cell;
        this.jvm = jvm;
        jit = new JitWatch(jvm);
        cpuClock = jvm::workNanos;
    }

    JSONObject sample(JSONObject request) throws IOException {
        int iterations = request.getInt("iterations");
        boolean byCpu = request.optBoolean("cpu_each");
        Clock clock = byCpu ? cpuClock : wallClock;
        long[] each = byCpu || request.optBoolean("time_each") ? new long[iterations] : null;

        long allocatedBefore = jvm.allocatedBytes();
        long compilerBefore = jvm.compilerNanos();
        long workBefore = jvm.workNanos();
        long start = System.nanoTime();
        if (each == null) {
            cell.repeat(iterations);
        } else {
            timeEach(each, clock);
        }
        long elapsed = System.nanoTime() - start;
        long workAfter = jvm.workNanos();
        long compilerAfter = jvm.compilerNanos();
        long allocated = jvm.allocatedBytes() - allocatedBefore;

        // A late compilation is no part of the codec's steady cost. It delayed the loop by no more than the loop stood
        // still. Durations by the wall clock include it, so their sample's time must too.
        long stoodStill = Math.max(elapsed - (workAfter - workBefore), 0);
        long compiling = each != null && !byCpu ? 0 : Math.min(compilerAfter - compilerBefore, stoodStill);

        JSONObject reply = new JSONObject().put("elapsed_ns", elapsed - compiling);
        if (each != null) {
            reply.put(byCpu ? "each_cpu_ns" : "each_ns", written(each)).put("clock_ns", costOf(clock));
        }
        if (allocated > 0) {
            reply.put("gc_period_ops", (double) jvm.edenBytes() * iterations / allocated);
        }
        if (jit.isWarming()) {
            reply.put("warming", true);
        }
        // The host charges the whole request, and the code since the loop is cold enough to take milliseconds.
        long replying = jvm.workNanos() - workAfter + jvm.compilerNanos() - compilerAfter;
        return reply.put("untimed_ns", compiling + replying);
    }

    private void timeEach(long[] each, Clock clock) throws IOException {
        long before = clock.nanos();
        for (int index = 0; index < each.length; index++) {
            cell.operate();
            long after = clock.nanos();
            each[index] = after - before;
            before = after;
        }
    }

    /** A JSONArray would box each number and match it to a regex, after this sample's CPU time has been summed up. */
    private static JSONString written(long[] durations) {
        String text = Arrays.toString(durations);
        return () -> text;
    }

    /** The least of several, since an interruption only ever adds time. */
    private static long costOf(Clock clock) throws IOException {
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 16; attempt++) {
            least = Math.min(least, -clock.nanos() + clock.nanos());
        }
        return least;
    }
}
