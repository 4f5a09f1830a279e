package peer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import jsongauge.Codec;
import jsongauge.Library;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** An engine's calls under JMH, with the engine's collector and heap, but the usual compilation in the background. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+BackgroundCompilation")
@Warmup(time = 1)
@Measurement(iterations = 1, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class Peer {
    private interface Operation {
        Object run() throws IOException;
    }

    @Param("jackson") public String engine;
    @Param("") public String file;
    @Param("generic") public String model;
    @Param("decode") public String op;
    private Operation operation;

    /** Takes JMH's options, which choose one cell, and prints its nanoseconds. */
    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        System.out.println(new Runner(new CommandLineOptions(arguments)).runSingle().getPrimaryResult().getScore());
    }

    @Setup
    public void prepare() throws IOException, ReflectiveOperationException {
        Library library = (Library) Class.forName("jsongauge." + engine + ".Main").getConstructor().newInstance();
        operation = operationOf(Codec.of(library, model));
        System.gc();
    }

    @Benchmark
    public Object operate() throws IOException {
        return operation.run();
    }

    private <T> Operation operationOf(Codec<T> codec) throws IOException {
        byte[] text = Files.readAllBytes(Path.of(file));
        if (op.equals("decode")) {
            return () -> codec.decode().apply(text);
        }
        T value = codec.decode().apply(text);
        return () -> codec.encode().apply(value);
    }
}
