package jsongauge;

import java.io.IOException;

/** Tells whether the JIT is still at work, by the CPU time of its threads. */
final class JitWatch {
    /** The compilers pause while methods gather the calls that earn them the next tier, so a short rest says little. */
    private static final long QUIET_NANOS = 300_000_000;
    /** They never stop altogether: code that runs once in an operation keeps arriving for minutes. */
    private static final long TOLERATED_NANOS = QUIET_NANOS / 20;

    private final Jvm jvm;
    private long compilerAtMark;
    private long workAtMark;
    private boolean steady;

    JitWatch(Jvm jvm) throws IOException {
        this.jvm = jvm;
        mark();
    }

    boolean isWarming() throws IOException {
        if (jvm.compilerNanos() - compilerAtMark > TOLERATED_NANOS) {
            steady = false;
            mark();
        } else if (jvm.workNanos() - workAtMark >= QUIET_NANOS) {
            steady = true;
            mark();
        }
        return !steady;
    }

    private void mark() throws IOException {
        compilerAtMark = jvm.compilerNanos();
        workAtMark = jvm.workNanos();
    }
}
