package jsongauge;

import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;
import java.util.Map;

/** Writes walked values as the JSON that `verify` asks for. */
record ValueWriter(Writer out, Walk walk) {
    void write(Object wrapped) throws IOException, IllegalAccessException {
        Object value = walk.open(wrapped);
        String separator = "";
        if (value instanceof Map<?, ?> members) {
            out.write('{');
            for (Map.Entry<?, ?> member : members.entrySet()) {
                out.append(separator).append(quoted(String.valueOf(member.getKey()))).append(':');
                write(member.getValue());
                separator = ",";
            }
            out.write('}');
        } else if (value instanceof Iterable<?> elements) {
            out.write('[');
            for (Object element : elements) {
                out.write(separator);
                write(element);
                separator = ",";
            }
            out.write(']');
        } else if (value instanceof Double real && real.isInfinite()) {
            out.write(real > 0 ? "1e999" : "-1e999");
        } else {
            out.write(value instanceof String text ? quoted(text) : String.valueOf(value));
        }
    }

    /** Surrogates are escaped, because half of a pair has no UTF-8. */
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            if (unit < ' ' || unit == '"' || unit == '\\' || Character.isSurrogate(unit)) {
                quoted.append("\\u").append(HexFormat.of().toHexDigits(unit));
            } else {
                quoted.append(unit);
            }
        }
        return quoted.append('"').toString();
    }
}
