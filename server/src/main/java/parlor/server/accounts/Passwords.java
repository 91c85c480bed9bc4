package parlor.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;

import java.text.Normalizer;

/**
 * Argon2id, which is slow on purpose: keep it off the event loops. Each hash names its own costs.
 */
final class Passwords {
    /** The tests set this, since real hashes would take a third of their time. */
    private static final boolean WEAK = Boolean.getBoolean("parlor.weakHashesForTests");

    private static final int SALT_BYTES = 16;
    private static final int HASH_BYTES = 32;
    private static final int LANES = 1;
    private static final int MEMORY_KIB = WEAK ? 8 : 19 * 1024;
    private static final int PASSES = WEAK ? 1 : 2;
    private static final Argon2PasswordEncoder ARGON2 =
            new Argon2PasswordEncoder(SALT_BYTES, HASH_BYTES, LANES, MEMORY_KIB, PASSES);

    private Passwords() {}

    static String hash(String password) {
        return requireNonNull(ARGON2.encode(normalize(password)));
    }

    /**
     * Takes as long without a hash as with one, so that timing does not tell who has an account.
     */
    static boolean matches(String password, @Nullable String hash) {
        if (hash == null) {
            hash(password);
            return false;
        }
        return ARGON2.matches(normalize(password), hash);
    }

    /**
     * Keyboards differ in how they encode the same accented letter. The round trip through UTF-8
     * replaces half a surrogate pair, at which the encoder would throw.
     */
    private static String normalize(String password) {
        return new String(
                Normalizer.normalize(password, Normalizer.Form.NFKC).getBytes(UTF_8), UTF_8);
    }
}
