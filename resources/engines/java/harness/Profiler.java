package jsongauge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingFile;
import org.json.JSONObject;

/** Answers `profile` with JFR's samples of this thread, and the collector's CPU time in the same unit. */
final class Profiler {
    private static final String COLLECTOR_FRAME = "[JVM garbage collection]";
    private static final Duration PERIOD = Duration.ofMillis(1);
    private static final Duration LONGEST_SETTLING = Duration.ofSeconds(1);

    private final Cell<?, ?> cell;
    private final Jvm jvm;
    private final String library;

    Profiler(Cell<?, ?> cell, Jvm jvm, String library) {
        this.cell = cell;
        this.jvm = jvm;
        this.library = library;
    }

    /** On Java 17, JFR's first start throws all compiled code away, so it belongs before the warm-up. */
    static void load() {
        start().close();
    }

    JSONObject profile(JSONObject request) throws IOException {
        try (Recording recording = start()) {
            settle();

            long threadNanos = jvm.threadNanos();
            long collectorNanos = jvm.collectorNanos();
            Instant start = Instant.now();
            long iterations = operateBesideCompilerFor(request.getLong("duration_ns"));
            Instant end = Instant.now();
            threadNanos = jvm.threadNanos() - threadNanos;
            collectorNanos = jvm.collectorNanos() - collectorNanos;

            Map<String, Long> stacks = fold(stop(recording), start, end);
            // JFR skips a tick when it cannot walk the stack, so its own period would make the collector look larger.
            long samples = stacks.values().stream().mapToLong(Long::longValue).sum();
            long periodNanos = threadNanos / Math.max(samples, 1);
            stacks.put(COLLECTOR_FRAME, Math.round((double) collectorNanos / periodNanos));
            write(stacks, Path.of(request.getString("path")));
            return new JSONObject().put("format", "folded").put("period_ns", periodNanos).put("iterations", iterations);
        }
    }

    private static Recording start() {
        Recording recording = new Recording();
        recording.setToDisk(false); // Otherwise JFR makes a repository, which a killed process leaves behind.
        recording.enable("jdk.ExecutionSample").withPeriod(PERIOD);
        recording.start();
        return recording;
    }

    /** Starting a recording can undo some compiled code. */
    private void settle() throws IOException {
        JitWatch jit = new JitWatch(jvm);
        long start = System.nanoTime();
        do {
            operateFor(LONGEST_SETTLING.toNanos() / 20);
        } while (jit.isWarming() && System.nanoTime() - start < LONGEST_SETTLING.toNanos());
    }

    /** The loop waits for a late compilation, and JFR has nothing to sample meanwhile, so that time is made up for. */
    private long operateBesideCompilerFor(long nanos) throws IOException {
        long end = System.nanoTime() - jvm.compilerNanos() + nanos;
        long done = 0;
        for (long left = nanos; done == 0 || left > 0; left = end + jvm.compilerNanos() - System.nanoTime()) {
            done += operateFor(left);
        }
        return done;
    }

    /** In batches, so that reading the clock is no part of a tiny document's profile. */
    private long operateFor(long nanos) throws IOException {
        long start = System.nanoTime();
        long done = 0;
        do {
            long batch = done / 64 + 1;
            cell.repeat(batch);
            done += batch;
        } while (System.nanoTime() - start < nanos);
        return done;
    }

    private static List<RecordedEvent> stop(Recording recording) throws IOException {
        Path file = Files.createTempFile("jsongauge-", ".jfr");
        try {
            recording.setDestination(file);
            recording.stop();
            return RecordingFile.readAllEvents(file);
        } finally {
            Files.delete(file);
        }
    }

    private Map<String, Long> fold(List<RecordedEvent> events, Instant start, Instant end) {
        String thread = Thread.currentThread().getName();
        Map<String, Long> stacks = new TreeMap<>();
        for (RecordedEvent event : events) {
            if (event.getStartTime().isAfter(start) && event.getStartTime().isBefore(end)
                && thread.equals(event.getThread("sampledThread").getJavaName()) && event.getStackTrace() != null) {
                stacks.merge(stackOf(event), 1L, Long::sum);
            }
        }
        return stacks;
    }

    /** From the innermost frame of the harness on. */
    private String stackOf(RecordedEvent event) {
        Deque<String> names = new ArrayDeque<>();
        for (RecordedFrame frame : event.getStackTrace().getFrames()) {
            RecordedMethod method = frame.getMethod();
            if (method.isHidden()) {
                continue;
            }
            String type = method.getType().getName();
            int simpleName = type.lastIndexOf('.') + 1;
            String prefix = type.contains("." + library + ".") ? library + "." : "";
            names.addFirst(prefix + type.substring(simpleName) + "." + method.getName());
            if (type.substring(0, simpleName).equals("jsongauge.")) {
                break;
            }
        }
        return String.join(";", names);
    }

    private static void write(Map<String, Long> stacks, Path path) throws IOException {
        Files.write(path,
            stacks.entrySet()
                .stream()
                .filter(stack -> stack.getValue() > 0)
                .map(stack -> stack.getKey() + " " + stack.getValue())
                .toList());
    }
}
