package parlor.server.text;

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
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(newSha256().digest(bytes));
    }

    public static String sha256(String text) {
        return sha256(text.getBytes(UTF_8));
    }

    /** For bytes that come a piece at a time. */
    public static MessageDigest newSha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }

    /** 256 random bits, in URL-safe Base64. */
    public static String randomToken(SecureRandom random) {
        var bytes = new byte[32];
        random.nextBytes(bytes);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
