package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

/**
 * One operation of a JSON Patch (RFC 6902).
 *
 * @param op {@code add} or {@code replace} for a field; {@code remove} for a field or an element
 * @param path a JSON Pointer into the view
 */
public record PatchOperation(
        String op, String path, @Nullable Object value) {}
