package jsongauge;

import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Opens a decoded value one level at a time, without the codec's encoder. */
final class Walk {
    private static final Pattern INTEGER = Pattern.compile("-?\\d+");

    private final Library library;
    private final Map<Class<?>, Map<String, Field>> fieldsByClass = new HashMap<>();

    Walk(Library library) {
        this.library = library;
    }

    /** Gives null, a Boolean, String, Long, BigInteger or Double, or an Iterable or Map of values yet to be opened. */
    Object open(Object wrapped) throws IllegalAccessException {
        Object value = library.unwrap(wrapped);
        if (value instanceof Number number) {
            return plain(number);
        }
        if (value == null || value instanceof Boolean || value instanceof String || value instanceof Iterable
            || value instanceof Map) {
            return value;
        }
        Map<String, Object> members = new LinkedHashMap<>();
        for (Map.Entry<String, Field> field :
            fieldsByClass.computeIfAbsent(value.getClass(), this::fieldsOf).entrySet()) {
            members.put(field.getKey(), field.getValue().get(value));
        }
        return members;
    }

    private Map<String, Field> fieldsOf(Class<?> type) {
        if (!type.getNestHost().getName().equals("Document")) {
            throw new IllegalStateException("the result holds a " + type.getName() + ", which is no JSON value");
        }
        Map<String, Field> fields = new LinkedHashMap<>();
        for (Field field : type.getFields()) {
            fields.put(library.keyOf(field), field);
        }
        return fields;
    }

    private static Number plain(Number number) {
        if (number instanceof Double || number instanceof Long) {
            return number;
        }
        if (number instanceof Integer) {
            return number.longValue();
        }
        // A BigDecimal, or a number that the library has kept as text.
        String text = number.toString();
        if (text.equals("-0") || !INTEGER.matcher(text).matches()) {
            return Double.valueOf(text);
        }
        return new BigInteger(text);
    }
}
