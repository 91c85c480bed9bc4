package parlor.server.push;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.zerodeplibs.webpush.VAPIDKeyPair;
import com.zerodeplibs.webpush.VAPIDKeyPairs;
import com.zerodeplibs.webpush.jwt.VAPIDJWTParam;
import com.zerodeplibs.webpush.key.PrivateKeySources;
import com.zerodeplibs.webpush.key.PublicKeySources;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.server.time.TimeSource;

import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How this server proves to a push service that it is the one a browser subscribed to (RFC 8292).
 */
public final class Vapid {
    private static final Duration TOKEN_LIFETIME = Duration.ofHours(12);

    /** Apple asks that a token be made no more than hourly. */
    private static final Duration TOKEN_REUSE = Duration.ofHours(2);

    /** Apple refuses a subject that names no public host, and every service wants one. */
    private static final String ANONYMOUS = "mailto:parlor@example.com";

    private static final Pattern PUBLIC_NAME = Pattern.compile(
            "([a-z0-9-]+\\.)+(?!(local|localhost|localdomain|lan|home|internal|arpa|test|invalid|example)$)[a-z][a-z0-9-]+");

    private record Token(String header, Instant madeAt) {}

    private final VAPIDKeyPair keys;
    private final String subject;
    private final TimeSource time;
    private final Cache<String, Token> tokens =
            Caffeine.newBuilder().maximumSize(200).build();

    /** Reads the key from the database, and makes it at the first start. It blocks. */
    public Vapid(Jdbi jdbi, @Nullable URI publicUrl, TimeSource time) {
        this.keys = jdbi.withHandle(handle -> stored(handle).orElseGet(() -> make(handle)));
        this.subject = subjectFor(publicUrl);
        this.time = time;
    }

    static String subjectFor(@Nullable URI publicUrl) {
        return publicUrl != null
                        && "https".equals(publicUrl.getScheme())
                        && publicUrl.getHost() != null
                        && PUBLIC_NAME.matcher(publicUrl.getHost()).matches()
                ? publicUrl.toString()
                : ANONYMOUS;
    }

    private static Optional<VAPIDKeyPair> stored(Handle handle) {
        return handle.select("SELECT private_key, public_key FROM push_key")
                .map((row, context) -> VAPIDKeyPairs.of(
                        PrivateKeySources.ofPKCS8Bytes(row.getBytes(1)),
                        PublicKeySources.ofX509Bytes(row.getBytes(2))))
                .findOne();
    }

    /** Of nodes that start together, all take the first one's. */
    private static VAPIDKeyPair make(Handle handle) {
        try {
            var generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair pair = generator.generateKeyPair();
            handle.execute(
                    "INSERT INTO push_key (private_key, public_key) VALUES (?, ?) ON CONFLICT DO NOTHING",
                    pair.getPrivate().getEncoded(),
                    pair.getPublic().getEncoded());
        } catch (GeneralSecurityException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
        return stored(handle).orElseThrow();
    }

    /** In base64url, as a browser wants it. */
    public String publicKey() {
        return keys.extractPublicKeyInUncompressedFormAsString();
    }

    String authorization(String origin) {
        Instant now = time.now();
        Token token = tokens.getIfPresent(origin);
        if (token == null
                || Duration.between(token.madeAt(), now).abs().compareTo(TOKEN_REUSE) > 0) {
            token = new Token(
                    keys.generateAuthorizationHeaderValue(VAPIDJWTParam.getBuilder()
                            .resourceURLString(origin)
                            .expirationTime(now.plus(TOKEN_LIFETIME))
                            .subject(subject)
                            .build()),
                    now);
            tokens.put(origin, token);
        }
        return token.header();
    }
}
