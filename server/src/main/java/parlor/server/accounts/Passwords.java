package parlor.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.jspecify.annotations.Nullable;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Argon2id, which is slow on purpose: keep it off the event loops. Each hash names its own costs.
 */
final class Passwords {
    /** The tests set this, since real hashes would take a third of their time. */
    private static final boolean WEAK = Boolean.getBoolean("parlor.weakHashesForTests");

    private static final Costs COSTS = WEAK ? new Costs(8, 1, 1) : new Costs(19 * 1024, 2, 1);
    private static final int SALT_BYTES = 16;
    private static final int HASH_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Pattern PHC_STRING =
            Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d+),t=(\\d+),p=(\\d+)\\$([^$]+)\\$([^$]+)");

    private record Costs(int memoryKib, int passes, int lanes) {}

    private Passwords() {}

    static String hash(String password) {
        var salt = new byte[SALT_BYTES];
        RANDOM.nextBytes(salt);
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return String.format(
                Locale.ROOT,
                "$argon2id$v=19$m=%d,t=%d,p=%d$%s$%s",
                COSTS.memoryKib(),
                COSTS.passes(),
                COSTS.lanes(),
                base64.encodeToString(salt),
                base64.encodeToString(derive(password, salt, COSTS)));
    }

    /**
     * Takes as long without a hash as with one, so that timing does not tell who has an account.
     */
    static boolean matches(String password, @Nullable String hash) {
        Matcher stored = PHC_STRING.matcher(requireNonNullElse(hash, ""));
        if (!stored.matches()) {
            hash(password);
            return false;
        }
        var costs = new Costs(
                Integer.parseInt(stored.group(1)),
                Integer.parseInt(stored.group(2)),
                Integer.parseInt(stored.group(3)));
        return MessageDigest.isEqual(
                Base64.getDecoder().decode(stored.group(5)),
                derive(password, Base64.getDecoder().decode(stored.group(4)), costs));
    }

    private static byte[] derive(String password, byte[] salt, Costs costs) {
        var argon2 = new Argon2BytesGenerator();
        argon2.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                .withVersion(Argon2Parameters.ARGON2_VERSION_13)
                .withMemoryAsKB(costs.memoryKib())
                .withIterations(costs.passes())
                .withParallelism(costs.lanes())
                .withSalt(salt)
                .build());
        var derived = new byte[HASH_BYTES];
        // Keyboards differ in how they encode the same accented letter.
        argon2.generateBytes(
                Normalizer.normalize(password, Normalizer.Form.NFKC).getBytes(UTF_8), derived);
        return derived;
    }
}
