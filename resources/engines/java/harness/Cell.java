package jsongauge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One call, its inputs, and the results of the last operation. */
final class Cell<A, R> {
    private final Codec.Call<A, R> call;
    private final List<A> inputs;
    private final List<R> results = new ArrayList<>();
    private final boolean encodes;

    private Cell(Codec.Call<A, R> call, List<A> inputs, boolean encodes) {
        this.call = call;
        this.inputs = inputs;
        this.encodes = encodes;
    }

    static <T> Cell<?, ?> of(Codec<T> codec, String op, List<byte[]> texts) throws IOException {
        Cell<byte[], T> decoding = new Cell<>(codec.decode(), texts, false);
        if (op.equals("decode")) {
            return decoding;
        }
        decoding.operate();
        return new Cell<>(codec.encode(), decoding.results, true);
    }

    void operate() throws IOException {
        results.clear(); // A collection during this operation must not find the previous result alive.
        for (A input : inputs) {
            results.add(call.apply(input));
        }
    }

    void repeat(long iterations) throws IOException {
        for (long done = 0; done < iterations; done++) {
            operate();
        }
    }

    /** What was decoded, or what the encoder was given. */
    List<?> values() {
        return encodes ? inputs : results;
    }

    List<byte[]> output() {
        return results.stream().map(byte[].class ::cast).toList();
    }
}
