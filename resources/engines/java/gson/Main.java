package jsongauge.gson;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.annotations.SerializedName;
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
        return "gson";
    }

    @Override
    public String artifact() {
        return "com.google.code.gson/gson";
    }

    @Override
    public String settings() {
        return "one Gson with default options, but nulls are written; text passes through a String";
    }

    @Override
    public String treeNote() {
        return "Gson's tree keeps each number as text, so it neither converts nor formats them.";
    }

    @Override
    public Codec<JsonElement> tree() {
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
        if (value instanceof JsonObject object) {
            Map<String, JsonElement> members = new LinkedHashMap<>();
            object.entrySet().forEach(member -> members.put(member.getKey(), member.getValue()));
            return members;
        }
        if (value instanceof JsonPrimitive scalar) {
            if (scalar.isNumber()) {
                return scalar.getAsNumber();
            }
            return scalar.isBoolean() ? scalar.getAsBoolean() : scalar.getAsString();
        }
        return value instanceof JsonNull ? null : value;
    }

    @Override
    public String keyOf(Field field) {
        SerializedName annotation = field.getAnnotation(SerializedName.class);
        return annotation == null ? field.getName() : annotation.value();
    }
}
