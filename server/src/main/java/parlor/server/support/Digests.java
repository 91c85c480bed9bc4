package parlor.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;

/** Fast hashes, for secrets that are random or short-lived. People's passwords need Argon2. */
public final class Digests {
    private Digests() {}

    /** The SHA-256 of the bytes, in URL-safe Base64. */
    public static String sha256(byte[] bytes) {
        try {
            return Base64.getUrlEncoder()
                    .withoutPadding()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }

    public static String sha256(String text) {
        return sha256(text.getBytes(UTF_8));
    }

    /** 256 random bits, in URL-safe Base64. */
    public static String randomToken(SecureRandom random) {
        var bytes = new byte[32];
        random.nextBytes(bytes);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
