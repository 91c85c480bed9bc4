package parlor.protocol.patch;

import com.fasterxml.jackson.annotation.JacksonAnnotation;
import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializer;

import org.jspecify.annotations.Nullable;

import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The fields of a record as Jackson writes them. A record has a shape only if its JSON is sure to
 * be an object of exactly those fields. Anything else is never looked into, and is sent whole.
 *
 * @param reader gives all the fields' values in one call, which costs as much as one by reflection
 */
@SuppressWarnings("ArrayRecordComponent")
record RecordShape(Field[] fields, MethodHandle reader) {
    /**
     * One field, and Jackson's own writer for it.
     *
     * @param segment its part of a JSON Pointer, escaped for a JSON string
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Field(BeanPropertyWriter writer, byte[] segment, boolean unwrapped, boolean omitsNull) {}

    @Nullable
    Object[] valuesOf(Object record) {
        try {
            return (Object[]) reader.invokeExact(record);
        } catch (Throwable failure) {
            throw new IllegalArgumentException("Cannot read a " + record.getClass(), failure);
        }
    }

    static Optional<RecordShape> of(Class<?> type, SerializerProvider serializers) {
        if (!type.isRecord() || !annotationsOf(type).allMatch(RecordShape::isPlainOnType)) {
            return Optional.empty();
        }
        try {
            if (!(serializers.findValueSerializer(type) instanceof BeanSerializer bean)) {
                return Optional.empty();
            }
            var fields = new ArrayList<Field>();
            for (var properties = bean.properties(); properties.hasNext(); ) {
                if (!(properties.next() instanceof BeanPropertyWriter writer) || !isPlain(writer)) {
                    return Optional.empty();
                }
                String segment = "/" + writer.getName().replace("~", "~0").replace("/", "~1");
                fields.add(new Field(
                        writer,
                        JsonStringEncoder.getInstance().quoteAsUTF8(segment),
                        writer.isUnwrapping(),
                        writer.willSuppressNulls()));
            }
            return Optional.of(new RecordShape(fields.toArray(Field[]::new), readerOf(fields)));
        } catch (JsonMappingException | IllegalAccessException bug) {
            throw new IllegalArgumentException("Cannot encode a " + type, bug);
        }
    }

    /** Jackson has already made the accessors accessible. */
    private static MethodHandle readerOf(List<Field> fields) throws IllegalAccessException {
        var accessors = new MethodHandle[fields.size()];
        for (int i = 0; i < accessors.length; i++) {
            accessors[i] = MethodHandles.lookup()
                    .unreflect((Method) fields.get(i).writer().getMember().getMember())
                    .asType(MethodType.genericMethodType(1));
        }
        MethodHandle collect = MethodHandles.identity(Object[].class)
                .asCollector(Object[].class, accessors.length);
        return MethodHandles.permuteArguments(
                MethodHandles.filterArguments(collect, 0, accessors),
                MethodType.methodType(Object[].class, Object.class),
                new int[accessors.length]);
    }

    private static Stream<Annotation> annotationsOf(Class<?> type) {
        return Stream.concat(
                Stream.of(type.getAnnotations()),
                Stream.of(type.getInterfaces()).flatMap(RecordShape::annotationsOf));
    }

    private static boolean isPlainOnType(Annotation annotation) {
        return annotation instanceof JsonTypeInfo info
                ? info.include() == JsonTypeInfo.As.PROPERTY
                : annotation instanceof JsonTypeName
                        || annotation instanceof JsonSubTypes
                        || annotation instanceof JsonPropertyOrder
                        || !isJacksons(annotation);
    }

    private static boolean isPlain(BeanPropertyWriter writer) {
        return writer.getMember().getMember() instanceof Method
                && StreamSupport.stream(
                                writer.getMember()
                                        .getAllAnnotations()
                                        .annotations()
                                        .spliterator(),
                                false)
                        .allMatch(RecordShape::isPlainOnField);
    }

    private static boolean isPlainOnField(Annotation annotation) {
        if (annotation instanceof JsonInclude include) {
            return include.content() == JsonInclude.Include.ALWAYS
                    && (include.value() == JsonInclude.Include.ALWAYS
                            || include.value() == JsonInclude.Include.NON_NULL);
        }
        return annotation instanceof JsonUnwrapped unwrapped
                ? unwrapped.prefix().isEmpty() && unwrapped.suffix().isEmpty()
                : annotation instanceof JsonProperty || !isJacksons(annotation);
    }

    private static boolean isJacksons(Annotation annotation) {
        return annotation.annotationType().isAnnotationPresent(JacksonAnnotation.class)
                || annotation.annotationType().isAnnotationPresent(JacksonAnnotationsInside.class);
    }
}
