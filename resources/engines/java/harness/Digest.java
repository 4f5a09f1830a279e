package jsongauge;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;

/** The digest of docs/protocol.md. */
final class Digest {
    private static final long NULL = 1, FALSE = 2, TRUE = 3, NATURAL = 4, NEGATIVE = 5, REAL = 6, BIG = 7, STRING = 8,
                              ARRAY = 9, OBJECT = 10;

    private Digest() {}

    static long of(Object wrapped, Walk walk) throws IllegalAccessException {
        Object value = walk.open(wrapped);
        if (value instanceof Map<?, ?> members) {
            long sum = 0;
            for (Map.Entry<?, ?> member : members.entrySet()) {
                sum += mix(ofScalar(String.valueOf(member.getKey())), of(member.getValue(), walk));
            }
            return mix(OBJECT, sum);
        }
        if (value instanceof Iterable<?> elements) {
            long state = ARRAY;
            for (Object element : elements) {
                state = mix(state, of(element, walk));
            }
            return state;
        }
        return ofScalar(value);
    }

    private static long ofScalar(Object value) {
        if (value instanceof String text) {
            return mix(STRING, fnv(text));
        }
        if (value instanceof Long whole) {
            return mix(whole < 0 ? NEGATIVE : NATURAL, whole);
        }
        if (value instanceof Double real) {
            boolean isWhole = real == Math.rint(real) && real >= -0x1p63 && real < 0x1p64;
            return isWhole ? ofScalar(new BigDecimal(real).toBigInteger()) : mix(REAL, Double.doubleToLongBits(real));
        }
        if (value instanceof BigInteger whole) {
            boolean isNegative = whole.signum() < 0;
            boolean fits = whole.bitLength() <= (isNegative ? 63 : 64);
            return fits ? mix(isNegative ? NEGATIVE : NATURAL, whole.longValue()) : mix(BIG, fnv(whole.toString()));
        }
        return value == null ? NULL : (Boolean) value ? TRUE : FALSE;
    }

    private static long mix(long state, long value) {
        long bits = state * 0x9e3779b97f4a7c15L + value;
        bits = (bits ^ bits >>> 32) * 0xd6e8feb86659fd93L;
        bits = (bits ^ bits >>> 32) * 0xd6e8feb86659fd93L;
        return bits ^ bits >>> 32;
    }

    /** Over the text's UTF-8. String.getBytes would make half of a surrogate pair the same as a question mark. */
    private static long fnv(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int index = 0; index < text.length();) {
            int point = text.codePointAt(index);
            index += Character.charCount(point);
            int following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
            hash = fnvStep(hash, following == 0 ? point : 0xff80 >> following | point >> 6 * following);
            while (following-- > 0) {
                hash = fnvStep(hash, 0x80 | point >> 6 * following & 0x3f);
            }
        }
        return hash;
    }

    private static long fnvStep(long hash, int octet) {
        return (hash ^ octet & 0xff) * 0x100000001b3L;
    }
}
