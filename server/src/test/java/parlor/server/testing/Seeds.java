package parlor.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.params.provider.Arguments;

import java.util.stream.Stream;

/** Good inputs for a fuzzer to start from. */
public final class Seeds {
    private Seeds() {}

    public static Stream<Arguments> of(String... texts) {
        return ofBytes(Stream.of(texts).map(text -> text.getBytes(UTF_8)));
    }

    public static Stream<Arguments> ofBytes(Stream<byte[]> inputs) {
        return inputs.map(bytes -> Arguments.of((Object) bytes));
    }
}
