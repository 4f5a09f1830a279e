package jsongauge.jackson;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import jsongauge.Codec;
import jsongauge.Engine;
import jsongauge.Library;

public final class Main implements Library {
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        new Engine(new Main()).serve();
    }

    @Override
    public String name() {
        return "jackson";
    }

    @Override
    public String artifact() {
        return "com.fasterxml.jackson.core/jackson-databind";
    }

    @Override
    public String settings() {
        return "one ObjectMapper with default options, reused";
    }

    @Override
    public String treeNote() {
        return null;
    }

    @Override
    public Codec<JsonNode> tree() {
        TreeCalls calls = new TreeCalls();
        return new Codec<>(calls::decode, calls::encode);
    }

    @Override
    public Codec<Object> typed(Type type) {
        TypedCalls<Object> calls = new TypedCalls<>(type);
        return new Codec<>(calls::decode, calls::encode);
    }

    @Override
    public Object unwrap(Object value) {
        if (!(value instanceof JsonNode node)) {
            return value;
        }
        if (node.isObject()) {
            Map<String, JsonNode> members = new LinkedHashMap<>();
            node.fieldNames().forEachRemaining(key -> members.put(key, node.get(key)));
            return members;
        }
        if (node.isArray()) {
            return node;
        }
        if (node.isNumber()) {
            return node.numberValue();
        }
        return node.isBoolean() ? node.booleanValue() : node.textValue();
    }

    @Override
    public String keyOf(Field field) {
        JsonProperty annotation = field.getAnnotation(JsonProperty.class);
        return annotation == null ? field.getName() : annotation.value();
    }
}
