package jsongauge;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.List;

/** The running JVM's clocks and counters. All are totals since its start. */
final class Jvm {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private final MemoryPoolMXBean eden = ManagementFactory.getMemoryPoolMXBeans()
                                              .stream()
                                              .filter(pool -> pool.getName().contains("Eden"))
                                              .findAny()
                                              .orElse(null);
    // The serial collector works in the VM thread. The other names are for a variant that chooses another.
    private final ThreadClock collectorClock = new ThreadClock("VM Thread|GC Thread|G1 |Z|Shenandoah");
    private final ThreadClock compilerClock = new ThreadClock("\\w+ Compiler|JVMCI");
    private long collectionsSeen = -1;
    private long collectorNanos;

    Jvm() throws IOException {}

    long compilerNanos() throws IOException {
        return compilerClock.nanos();
    }

    long threadNanos() {
        return threads.getCurrentThreadCpuTime();
    }

    /** Read anew only after a collection, which keeps it cheap enough to ask between two operations. */
    long collectorNanos() throws IOException {
        long collections = collections();
        if (collections != collectionsSeen) {
            collectionsSeen = collections;
            collectorNanos = collectorClock.nanos();
        }
        return collectorNanos;
    }

    /** The CPU time of this thread and the collector. Java's clock for the whole process only counts 10 ms ticks. */
    long workNanos() throws IOException {
        return threadNanos() + collectorNanos();
    }

    long collections() {
        long total = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            total += collector.getCollectionCount();
        }
        return total;
    }

    long allocatedBytes() {
        return threads.getCurrentThreadAllocatedBytes();
    }

    /** How much is allocated between two collections, or 0 where the collector has no such space. */
    long edenBytes() {
        return eden == null ? 0 : eden.getUsage().getCommitted();
    }
}
