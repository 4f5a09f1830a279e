package jsongauge;

import java.lang.reflect.Field;
import java.lang.reflect.Type;

/** What the harness needs of one JSON library. The measured calls are in its TreeCalls.java and TypedCalls.java. */
public interface Library {
    /** The engine's id, which is also a part of the library's package names. */
    String name();

    /** Maven's GROUP/ARTIFACT. */
    String artifact();

    String settings();

    /** What a reader of the generic figures should know, or null. */
    String treeNote();

    Codec<?> tree();

    Codec<?> typed(Type type);

    /** A node of the library's tree as a Map, an Iterable or a scalar of the JDK. Anything else comes back as it is. */
    Object unwrap(Object value);

    /** The JSON key of a generated class's field. */
    String keyOf(Field field);
}
