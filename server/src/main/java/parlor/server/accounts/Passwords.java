package parlor.server.accounts;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;

import org.jspecify.annotations.Nullable;

import java.text.Normalizer;

/**
 * Argon2id, which is slow on purpose: keep it off the event loops. Each hash names its own costs.
 */
final class Passwords {
    private static final int MEMORY_KIB = 19 * 1024;
    private static final Argon2Function ARGON2 =
            Argon2Function.getInstance(MEMORY_KIB, 2, 1, 32, Argon2.ID);

    private Passwords() {}

    static String hash(String password) {
        return Password.hash(normalise(password)).addRandomSalt(16).with(ARGON2).getResult();
    }

    /**
     * Takes as long without a hash as with one, so that timing does not tell who has an account.
     */
    static boolean matches(String password, @Nullable String hash) {
        if (hash == null) {
            hash(password);
            return false;
        }
        return Password.check(normalise(password), hash)
                .with(Argon2Function.getInstanceFromHash(hash));
    }

    /** Keyboards differ in how they encode the same accented letter. */
    private static String normalise(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }
}
