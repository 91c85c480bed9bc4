package parlor.server.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.http.ApiError;
import parlor.server.errors.Refusal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An HTTP response that has yet to be encoded. */
public final class Response {
    private static final String CONTENT_POLICY =
            "default-src 'self'; img-src 'self' data:; object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    private static final String PERMISSIONS =
            "camera=(), microphone=(), geolocation=(), payment=(), usb=()";

    private final HttpResponseStatus status;
    private final @Nullable Object body;
    private final Map<CharSequence, String> headers = new LinkedHashMap<>();
    private final List<String> cookies = new ArrayList<>(0);

    private Response(HttpResponseStatus status, @Nullable Object body) {
        this.status = status;
        this.body = body;
    }

    /** A 200 with a protocol record as its body. */
    public static Response json(Object body) {
        return json(HttpResponseStatus.OK, body);
    }

    private static Response json(HttpResponseStatus status, Object body) {
        return new Response(status, body).header(HttpHeaderNames.CONTENT_TYPE, "application/json");
    }

    /** A 200 with a body of any other type. */
    public static Response content(String contentType, byte[] body) {
        return content(HttpResponseStatus.OK, contentType, body);
    }

    public static Response content(HttpResponseStatus status, String contentType, byte[] body) {
        return new Response(status, body).header(HttpHeaderNames.CONTENT_TYPE, contentType);
    }

    /** A 200 that a browser saves as a file. The name must be plain ASCII, without quotes. */
    public static Response download(String contentType, String fileName, byte[] body) {
        return content(contentType, body).savedAs(fileName);
    }

    /** The same, for a file of any length. */
    public static Response download(String contentType, String fileName, Download body) {
        return new Response(HttpResponseStatus.OK, body)
                .header(HttpHeaderNames.CONTENT_TYPE, contentType)
                .savedAs(fileName);
    }

    private Response savedAs(String fileName) {
        return header(
                HttpHeaderNames.CONTENT_DISPOSITION, "attachment; filename=\"" + fileName + "\"");
    }

    public static Response noContent() {
        return new Response(HttpResponseStatus.NO_CONTENT, null);
    }

    public static Response notModified() {
        return new Response(HttpResponseStatus.NOT_MODIFIED, null);
    }

    public static Response refusing(Refusal refusal) {
        HttpResponseStatus status = statusOf(refusal.code());
        Response response = json(
                status,
                new ApiError(
                        refusal.code(),
                        refusal.getMessage(),
                        refusal.fields().isEmpty() ? null : refusal.fields()));
        return status.equals(HttpResponseStatus.UNAUTHORIZED)
                ? response.header(HttpHeaderNames.WWW_AUTHENTICATE, "Bearer")
                : response;
    }

    private static HttpResponseStatus statusOf(String code) {
        return switch (code) {
            case "signed_out", "wrong_login" -> HttpResponseStatus.UNAUTHORIZED;
            case "bad_origin",
                    "account_required",
                    "not_for_bots",
                    "wrong_password",
                    "banned",
                    "registration_closed",
                    "no_mail",
                    "guests_closed",
                    "address_held",
                    "not_admin",
                    "not_organiser",
                    "not_admitted",
                    "protected_admin",
                    "muted",
                    "uploads_closed" -> HttpResponseStatus.FORBIDDEN;
            case "not_found",
                    "room_not_found",
                    "game_not_found",
                    "unknown_game",
                    "user_not_found",
                    "not_friends",
                    "no_request",
                    "not_planned" -> HttpResponseStatus.NOT_FOUND;

            case "link_gone" -> HttpResponseStatus.GONE;
            case "method_not_allowed" -> HttpResponseStatus.METHOD_NOT_ALLOWED;
            case "taken",
                    "blocked",
                    "pack_full",
                    "club_full",
                    "too_many_contacts",
                    "pack_changed" -> HttpResponseStatus.CONFLICT;
            case "too_large" -> HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE;
            case "upgrade_required" -> HttpResponseStatus.UPGRADE_REQUIRED;

            case "too_slow" -> HttpResponseStatus.REQUEST_TIMEOUT;
            case "rate_limited", "too_many_sockets", "too_many_connections" ->
                HttpResponseStatus.TOO_MANY_REQUESTS;
            case "internal_error" -> HttpResponseStatus.INTERNAL_SERVER_ERROR;
            case "busy", "server_full", "unavailable" -> HttpResponseStatus.SERVICE_UNAVAILABLE;
            default -> HttpResponseStatus.BAD_REQUEST;
        };
    }

    /** Lets browsers keep the body, for an address whose content can never change. */
    public Response cachedForGood() {
        return header(HttpHeaderNames.CACHE_CONTROL, "public, max-age=31536000, immutable");
    }

    public Response header(CharSequence name, String value) {
        headers.put(name, value);
        return this;
    }

    void addCookie(String encoded) {
        cookies.add(encoded);
    }

    /** Writes what {@link #encode} gave, and after it the body of a download. */
    public ChannelFuture send(Channel channel, HttpRequest request, FullHttpResponse encoded) {
        return body instanceof Download download
                ? new BodySender(channel).send(request, encoded, download)
                : new BodySender(channel).send(encoded);
    }

    /**
     * The memory that this holds while a client does not read. A static file's bytes are shared.
     */
    public int heldWhileSending(FullHttpResponse encoded) {
        int size = encoded.content().readableBytes();
        return body instanceof byte[] ? Math.min(size, BodySender.SLICE_BYTES) : size;
    }

    public FullHttpResponse encode(Codec codec) {
        ByteBuf content = body == null || body instanceof Download
                ? Unpooled.EMPTY_BUFFER
                : Unpooled.wrappedBuffer(body instanceof byte[] bytes ? bytes : codec.encode(body));
        var response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, content);
        response.headers()
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
                .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, CONTENT_POLICY)
                .set("x-content-type-options", "nosniff")
                .set("x-frame-options", "DENY")
                .set("cross-origin-resource-policy", "same-origin")
                .set("permissions-policy", PERMISSIONS)
                .set("referrer-policy", "same-origin");
        headers.forEach(response.headers()::set);
        response.headers().add(HttpHeaderNames.SET_COOKIE, cookies);
        HttpUtil.setContentLength(response, content.readableBytes());
        return response;
    }
}
