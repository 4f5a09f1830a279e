package jsongauge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.json.JSONObject;

/** Answers `memory`. The JVM counts allocated bytes but not allocations, so that field is left out. */
final class MemoryPass {
    private MemoryPass() {}

    static JSONObject run(Cell<?, ?> cell, Jvm jvm, JSONObject request) throws IOException {
        long iterations = request.getLong("iterations");
        System.gc();
        long resident = statusBytes("VmRSS:");
        boolean knowsPeak = resetPeak();
        cell.repeat(request.getLong("warmup"));

        long collections = jvm.collections();
        long pauses = jvm.collectorNanos();
        long allocated = jvm.allocatedBytes();
        cell.repeat(iterations);
        allocated = jvm.allocatedBytes() - allocated;

        JSONObject reply = new JSONObject()
                               .put("bytes", allocated)
                               .put("gc_cycles", jvm.collections() - collections)
                               .put("gc_pause_ns", jvm.collectorNanos() - pauses);
        return knowsPeak ? reply.put("peak_rss_bytes", Math.max(statusBytes("VmHWM:") - resident, 0)) : reply;
    }

    private static boolean resetPeak() {
        try {
            Files.writeString(Path.of("/proc/self/clear_refs"), "5");
            return true;
        } catch (IOException unsupported) {
            return false;
        }
    }

    private static long statusBytes(String label) throws IOException {
        String rest = Files.readString(Path.of("/proc/self/status")).split(label)[1];
        return Long.parseLong(rest.substring(0, rest.indexOf("kB")).strip()) * 1024;
    }
}
