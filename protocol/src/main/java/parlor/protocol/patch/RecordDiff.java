package parlor.protocol.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;

import org.jspecify.annotations.Nullable;

import parlor.protocol.patch.RecordShape.Field;

import java.io.IOException;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Compares two immutable records, and writes the operations that turn the JSON of one into that of
 * the other, each followed by a comma. What has not changed is never encoded. Whatever it cannot be
 * sure is unchanged, it replaces.
 */
final class RecordDiff {
    private static final byte[] ADD = opening("add");
    private static final byte[] REMOVE = opening("remove");
    private static final byte[] REPLACE = opening("replace");
    private static final byte[] VALUE = "\",\"value\":".getBytes(UTF_8);

    private final IdentityHashMap<Class<?>, Optional<RecordShape>> shapes = new IdentityHashMap<>();
    private final PatchBuffer path = new PatchBuffer();
    private final PatchBuffer out;
    private final SerializerProvider serializers;
    private final JsonGenerator values;
    private int operations;

    RecordDiff(ObjectMapper mapper, PatchBuffer out) throws IOException {
        this.out = out;
        this.serializers = mapper.getSerializerProviderInstance();
        this.values = mapper.createGenerator(out).setRootValueSeparator(null);
    }

    private static byte[] opening(String operation) {
        return ("{\"op\":\"" + operation + "\",\"path\":\"").getBytes(UTF_8);
    }

    Optional<RecordShape> shapeOf(Class<?> type) {
        Optional<RecordShape> shape = shapes.get(type);
        if (shape == null) {
            shape = RecordShape.of(type, serializers);
            shapes.put(type, shape);
        }
        return shape;
    }

    /**
     * Returns false if the whole of {@code after} must be sent, which only an unwrapped field
     * causes.
     */
    boolean field(Field field, @Nullable Object was, @Nullable Object now, Object after)
            throws Exception {
        if (isSameScalar(was, now)) {
            return true;
        }
        if (field.unwrapped()) {
            return was instanceof Record && now != null && within(was, now);
        }
        int parent = path.length();
        path.write(field.segment());

        if (now == null && field.omitsNull()) {
            remove();
        } else if (was == null || now == null || !within(was, now)) {
            begin(was == null && field.omitsNull() ? ADD : REPLACE);
            out.write(VALUE);
            if (now instanceof Integer number) {
                out.writeNumber(number);
            } else {
                field.writer().serializeAsElement(after, values, serializers);
                values.flush();
            }
            end();
        }
        path.truncate(parent);
        return true;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSameScalar(@Nullable Object was, @Nullable Object now) {
        return was == now
                || ((was instanceof Number
                                || was instanceof String
                                || was instanceof Boolean
                                || was instanceof Character)
                        && was.equals(now));
    }

    /** Writes the changes inside a value, or nothing and returns false if it must be replaced. */
    private boolean within(Object was, Object now) throws Exception {
        int length = out.length();
        int count = operations;
        boolean patched;
        if (was instanceof Enum || was instanceof Number || was instanceof String) {
            patched = false;
        } else if (was instanceof Record) {
            patched = was.getClass() == now.getClass() && records(was, now);
        } else if (was instanceof List<?> before && now instanceof List<?> after) {
            // Beyond one operation an element, the list itself is shorter.
            Object[] elements = after.toArray();
            patched = lists(before.toArray(), elements) && operations - count <= elements.length;
        } else if (was instanceof Map<?, ?> before && now instanceof Map<?, ?> after) {
            patched = areAllSame(before.keySet(), after.keySet())
                    && areAllSame(before.values(), after.values());
        } else {
            patched = was instanceof Collection<?> before
                    && now instanceof Collection<?> after
                    && areAllSame(before, after);
        }
        if (!patched) {
            out.truncate(length);
            operations = count;
        }
        return patched;
    }

    private boolean records(Object was, Object now) throws Exception {
        Optional<RecordShape> shape = shapeOf(now.getClass());
        if (shape.isEmpty()) {
            return false;
        }
        Field[] fields = shape.get().fields();
        @Nullable Object[] before = shape.get().valuesOf(was);
        @Nullable Object[] after = shape.get().valuesOf(now);
        for (int i = 0; i < fields.length; i++) {
            if (before[i] != after[i] && !field(fields[i], before[i], after[i], now)) {
                return false;
            }
        }
        return true;
    }

    private boolean lists(@Nullable Object[] was, @Nullable Object[] now) throws Exception {
        if (was.length != now.length) {
            return was.length == now.length + 1 && removeOne(was, now);
        }
        int parent = path.length();
        for (int i = 0; i < now.length; i++) {
            Object before = was[i];
            Object after = now[i];
            if (!isSameScalar(before, after)) {
                enter(i);
                boolean patched = before != null && after != null && within(before, after);
                path.truncate(parent);
                if (!patched) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * For a list that has lost one element and is otherwise the same, as a hand is after a move.
     */
    private boolean removeOne(@Nullable Object[] was, @Nullable Object[] now) throws Exception {
        int gone = 0;
        while (gone < now.length && isSame(was[gone], now[gone])) {
            gone++;
        }
        for (int i = gone; i < now.length; i++) {
            if (!isSame(was[i + 1], now[i])) {
                return false;
            }
        }
        int parent = path.length();
        enter(gone);
        remove();
        path.truncate(parent);
        return true;
    }

    private boolean areAllSame(Collection<?> was, Collection<?> now) throws Exception {
        if (was.size() != now.size()) {
            return false;
        }
        Iterator<?> others = now.iterator();
        for (Object element : was) {
            if (!isSame(element, others.next())) {
                return false;
            }
        }
        return true;
    }

    private boolean isSame(@Nullable Object was, @Nullable Object now) throws Exception {
        if (isSameScalar(was, now)) {
            return true;
        }
        int length = out.length();
        int count = operations;
        boolean same = was != null && now != null && within(was, now) && operations == count;
        out.truncate(length);
        operations = count;
        return same;
    }

    private void enter(int index) {
        path.write('/');
        path.writeNumber(index);
    }

    private void remove() {
        begin(REMOVE);
        out.write('"');
        end();
    }

    private void begin(byte[] opening) {
        operations++;
        out.write(opening);
        out.write(path);
    }

    private void end() {
        out.write('}');
        out.write(',');
    }
}
