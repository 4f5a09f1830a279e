package jsongauge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.json.JSONArray;
import org.json.JSONObject;

/** Answers `hello`. The library's folder of sources is on the class path, so that the code offered is the code run. */
final class Hello {
    /** The least. Samples say `warming` for as long as the JIT needs more. */
    private static final double WARMUP_SECONDS = 0.5;
    private static final double USUAL_JIT_WAIT_SECONDS = 4;
    /** The options in jvm.options that have no bearing on a codec's speed. */
    private static final Pattern HOUSEKEEPING =
        Pattern.compile("Dynamic|Diagnostic|Debug|FlightRecorder|=quiet|exclude,jdk|Perf|Error|Crash|add-opens");

    private Hello() {}

    static JSONObject of(Library library) throws IOException {
        Properties jar = new Properties();
        jar.load(new StringReader(resource("META-INF/maven/" + library.artifact() + "/pom.properties")));
        String version = jar.getProperty("version");
        String heading = "// " + library.artifact().replace('/', ':') + ":" + version;

        JSONArray cells = new JSONArray();
        for (String model : List.of("generic", "typed")) {
            boolean isTree = model.equals("generic");
            String code = resource(isTree ? "TreeCalls.java" : "TypedCalls.java").replaceFirst("package .*", heading);
            for (String op : List.of("decode", "encode")) {
                JSONObject cell = new JSONObject().put("op", op).put("model", model).put("io", "buffer");
                cells.put(cell.put("code", code).putOpt("note", isTree ? library.treeNote() : null));
            }
        }
        return new JSONObject()
            .put("protocol", 1)
            .put("language", "Java")
            .put("library", library.name())
            .put("version", version)
            .put("standard_library", false)
            .put("toolchain", System.getProperty("java.vm.name") + " " + Runtime.version())
            .put("build_flags", jvmOptions())
            .put("settings", library.settings() + "; bytes in and out")
            .put("collects", true)
            .put("holds_heap", true)
            .put("warmup_s", WARMUP_SECONDS)
            .put("jit_wait_s", USUAL_JIT_WAIT_SECONDS)
            .put("cells", cells);
    }

    private static String jvmOptions() {
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        return String.join(" ", options.stream().filter(HOUSEKEEPING.asPredicate().negate()).toList());
    }

    private static String resource(String name) throws IOException {
        try (InputStream stream = ClassLoader.getSystemResourceAsStream(name)) {
            if (stream == null) {
                throw new FileNotFoundException(name + " is not on the class path");
            }
            return new String(stream.readAllBytes(), UTF_8);
        }
    }
}
