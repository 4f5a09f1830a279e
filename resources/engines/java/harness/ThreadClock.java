package jsongauge;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The CPU time of some of the JVM's own threads, which its management beans do not show. */
final class ThreadClock {
    private final List<RandomAccessFile> schedstats = new ArrayList<>();
    private final byte[] line = new byte[64];

    ThreadClock(String namePattern) throws IOException {
        Pattern name = Pattern.compile(namePattern);
        for (File thread : new File("/proc/self/task").listFiles()) {
            if (name.matcher(Files.readString(thread.toPath().resolve("comm"))).lookingAt()) {
                schedstats.add(new RandomAccessFile(new File(thread, "schedstat"), "r"));
            }
        }
    }

    long nanos() throws IOException {
        long total = 0;
        for (RandomAccessFile schedstat : schedstats) {
            schedstat.seek(0);
            String fields = new String(line, 0, schedstat.read(line), US_ASCII);
            total += Long.parseLong(fields, 0, fields.indexOf(' '), 10);
        }
        return total;
    }
}
