package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.patch.PatchWriter;
import parlor.protocol.server.ServerMessage;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Turns the protocol's records into UTF-8 JSON and back. Null components are left out. What clients
 * send is read strictly, and what servers send leniently, so that old clients outlive additions.
 * Safe to share between threads.
 */
public final class Codec {
    /** The deepest nesting of JSON that a client may send. */
    public static final int MAX_DEPTH = 16;

    private static final ObjectMapper LENIENT = JsonMapper.builder()
            .defaultPropertyInclusion(JsonInclude.Value.construct(
                    JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_AS_NULL)
            .build();

    private static final ObjectMapper STRICT = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .annotationIntrospector(new RequiredUnlessNullable())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    /** Drops direction marks from all text. Not for HTTP, where a password must stay as typed. */
    private static final ObjectMapper MESSAGES =
            STRICT.copy().registerModule(UnmarkedText.module());

    private final ObjectMapper lenient;
    private final ObjectMapper messages;

    /**
     * A codec that knows no game. It is cheap to make, since all such share what has been learnt
     * about each type.
     */
    public Codec() {
        lenient = LENIENT;
        messages = MESSAGES;
    }

    /**
     * A codec that also reads one game's moves, which to any other are {@link RawMove}s. Keep it,
     * as it is slow to make.
     */
    public Codec(List<Class<? extends Move>> kinds) {
        lenient = LENIENT.copy();
        messages = MESSAGES.copy();
        lenient.registerSubtypes(List.<Class<?>>copyOf(kinds));
        messages.registerSubtypes(List.<Class<?>>copyOf(kinds));
    }

    /** Writes any message, view or HTTP body. */
    public byte[] encode(Object value) {
        try {
            return LENIENT.writeValueAsBytes(value);
        } catch (JsonProcessingException bug) {
            throw new IllegalArgumentException("Cannot encode a " + value.getClass(), bug);
        }
    }

    /** A writer of the patches between views as {@link #encode} writes them. */
    public PatchWriter newPatchWriter() {
        return new PatchWriter(LENIENT);
    }

    /** Reads what a client sent over the WebSocket. */
    public ClientMessage decodeClientMessage(byte[] json) throws MalformedException {
        ClientMessage message = PlainMoveReader.read(messages.getFactory(), json);
        if (message == null) {
            message = read(messages, json, ClientMessage.class);
        }
        if (!isValidId(message.id())) {
            throw new MalformedException(
                    "malformed",
                    "The field \"id\" must be 1 to " + ClientMessage.MAX_ID_LENGTH
                            + " characters of text.",
                    null);
        }
        return message;
    }

    /**
     * Reads a client's move as strictly as its message. It throws {@code unknown_type} unless it is
     * this codec's game's.
     */
    public Move decodeMove(RawMove sent) throws MalformedException {
        record Envelope(Move move) {}
        byte[] json = encode(new Envelope(sent));
        Move move = read(messages, json, Envelope.class).move();
        if (move instanceof RawMove) {
            throw Diagnosis.ofType("move.type", sent.json().path("type"), null);
        }
        return move;
    }

    /** Reads the body of an HTTP request. */
    public <T> T decodeRequest(byte[] json, Class<T> type) throws MalformedException {
        return read(STRICT, json, type);
    }

    private static <T> T read(ObjectMapper mapper, byte[] json, Class<T> type)
            throws MalformedException {
        try (JsonParser parser = mapper.createParser(json)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new MalformedException("malformed", "Expected one JSON object.", null);
            }
            return mapper.readValue(parser, type);
        } catch (IOException failure) {
            throw Diagnosis.of(mapper, json, failure);
        }
    }

    /** Reads what a server sent over the WebSocket; empty if it is of a type added since. */
    public Optional<ServerMessage> decodeServerMessage(byte[] json) throws IOException {
        try {
            return Optional.of(lenient.readValue(json, ServerMessage.class));
        } catch (InvalidTypeIdException newerType) {
            return Optional.empty();
        }
    }

    /** Reads the body of an HTTP response. */
    public <T> T decodeResponse(byte[] json, Class<T> type) throws IOException {
        return lenient.readValue(json, type);
    }

    static boolean isValidId(String id) {
        if (id.isEmpty() || id.length() > ClientMessage.MAX_ID_LENGTH) {
            return false;
        }
        for (int i = 0; i < id.length(); ) {
            int point = id.codePointAt(i);
            if (point == 0
                    || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
                return false;
            }
            i += Character.charCount(point);
        }
        return true;
    }
}
