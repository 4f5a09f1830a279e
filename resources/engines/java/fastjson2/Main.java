package jsongauge.fastjson2;

import com.alibaba.fastjson2.annotation.JSONField;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import jsongauge.Codec;
import jsongauge.Engine;
import jsongauge.Library;

public final class Main implements Library {
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        new Engine(new Main()).serve();
    }

    @Override
    public String name() {
        return "fastjson2";
    }

    @Override
    public String artifact() {
        return "com.alibaba.fastjson2/fastjson2";
    }

    @Override
    public String settings() {
        return "default options, but nulls are written";
    }

    @Override
    public String treeNote() {
        return "fastjson2's tree holds a number with a fraction as a BigDecimal, not as a double.";
    }

    @Override
    public Codec<Object> tree() {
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
        return value; // A JSONObject is a Map, and a JSONArray a List.
    }

    @Override
    public String keyOf(Field field) {
        JSONField annotation = field.getAnnotation(JSONField.class);
        return annotation == null ? field.getName() : annotation.name();
    }
}
