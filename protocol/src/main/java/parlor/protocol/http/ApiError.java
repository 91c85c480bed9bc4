package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.Map;

/**
 * Why a request was refused.
 *
 * @param fields for a form, what is wrong with each field
 */
public record ApiError(
        String code, String message, @Nullable Map<String, String> fields) {}
