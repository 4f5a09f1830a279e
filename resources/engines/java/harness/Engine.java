package jsongauge;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.json.JSONObject;

/** Speaks docs/protocol.md for one library. */
public final class Engine {
    private final Library library;
    private Jvm jvm;
    private Cell<?, ?> cell;
    private Sampler sampler;
    private HeldRecord held;

    public Engine(Library library) {
        this.library = library;
    }

    public void serve() throws IOException, ReflectiveOperationException {
        Channel host = new Channel();
        for (JSONObject request = host.receive(); request != null; request = host.receive()) {
            host.send(answer(request));
        }
    }

    private JSONObject answer(JSONObject request) {
        try {
            String type = request.getString("type");
            return handle(type, request).put("type", type);
        } catch (Exception | LinkageError | VirtualMachineError error) { // Such as a codec that overflows the stack.
            return new JSONObject().put("type", "error").put("message", describe(error));
        }
    }

    private JSONObject handle(String type, JSONObject request) throws IOException, ReflectiveOperationException {
        return switch (type) {
            case "hello" -> Hello.of(library);
            case "prepare" -> prepare(request);
            case "sample" -> prepared(sampler).sample(request);
            case "memory" -> MemoryPass.run(prepared(cell), jvm, request);
            case "profile" -> new Profiler(prepared(cell), jvm, library.name()).profile(request);
            case "verify" -> verify(request);
            default -> throw new IllegalArgumentException("unknown request " + type);
        };
    }

    private JSONObject prepare(JSONObject request) throws IOException, ReflectiveOperationException {
        if (!request.getString("io").equals("buffer") || request.getInt("threads") != 1) {
            throw new IllegalArgumentException("only buffer cells on one thread are supported");
        }
        cell = null;
        sampler = null;
        if (request.optBoolean("profiled")) {
            Profiler.load();
        }
        jvm = jvm == null ? new Jvm() : jvm;
        cell = Cell.of(Codec.of(library, request.getString("model")), request.getString("op"), documents(request));
        held = HeldRecord.treeOf(request.optLong("heap_bytes") / HeldRecord.BYTES);
        // Moves the inputs to the old generation, or the first 15 collections would each copy them.
        System.gc();
        sampler = new Sampler(cell, jvm);
        return new JSONObject();
    }

    private static List<byte[]> documents(JSONObject request) throws IOException {
        byte[] corpus = Files.readAllBytes(Path.of(request.getString("corpus")));
        List<byte[]> texts = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of(request.getString("documents")))) {
            String[] span = line.split(" ");
            int offset = Integer.parseInt(span[0]);
            texts.add(Arrays.copyOfRange(corpus, offset, offset + Integer.parseInt(span[1])));
        }
        return texts;
    }

    private JSONObject verify(JSONObject request) throws IOException, IllegalAccessException {
        List<?> values = prepared(cell).values();
        Walk walk = new Walk(library);
        if (request.has("values")) {
            try (Writer out = Files.newBufferedWriter(Path.of(request.getString("values")))) {
                for (Object value : values) {
                    new ValueWriter(out, walk).write(value);
                    out.write('\n');
                }
            }
        }
        if (request.has("output")) {
            try (OutputStream out = new BufferedOutputStream(new FileOutputStream(request.getString("output")))) {
                for (byte[] text : cell.output()) {
                    out.write(text);
                    out.write('\n');
                }
            }
        }
        return new JSONObject().put("digest", HexFormat.of().toHexDigits(Digest.of(values, walk)));
    }

    private static <T> T prepared(T part) {
        if (part == null) {
            throw new IllegalStateException("no cell is prepared");
        }
        return part;
    }

    /** Clipped, since a library may quote its whole input. */
    private static String describe(Throwable error) {
        String name = error.getClass().getSimpleName();
        String text = error.getMessage() == null ? name : name + ": " + error.getMessage();
        return text.substring(0, Math.min(text.length(), 500));
    }
}
