package parlor.server.testing;

import static org.bouncycastle.util.Arrays.concatenate;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;

import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** What a browser does with a push, by RFC 8291. */
public final class PushDecryption {
    private static final int POINT_BYTES = 65;
    private static final int SALT_BYTES = 16;
    private static final int HEADER_BYTES = SALT_BYTES + Integer.BYTES + 1;

    /** What X.509 puts before a point on P-256. */
    private static final byte[] KEY_PREFIX =
            HexFormat.of().parseHex("3059301306072a8648ce3d020106082a8648ce3d030107034200");

    private PushDecryption() {}

    public static byte[] point(PublicKey key) {
        return Arrays.copyOfRange(
                key.getEncoded(), KEY_PREFIX.length, KEY_PREFIX.length + POINT_BYTES);
    }

    public static PublicKey keyAt(byte[] point) throws GeneralSecurityException {
        return KeyFactory.getInstance("EC")
                .generatePublic(new X509EncodedKeySpec(concatenate(KEY_PREFIX, point)));
    }

    static String decrypt(byte[] body, KeyPair browser, byte[] auth) {
        try {
            byte[] salt = Arrays.copyOf(body, SALT_BYTES);
            byte[] sender = Arrays.copyOfRange(body, HEADER_BYTES, HEADER_BYTES + POINT_BYTES);
            var agreement = KeyAgreement.getInstance("ECDH");
            agreement.init(browser.getPrivate());
            agreement.doPhase(keyAt(sender), true);
            byte[] secret = derive(
                    agreement.generateSecret(),
                    auth,
                    concatenate(
                            "WebPush: info\0".getBytes(UTF_8), point(browser.getPublic()), sender),
                    32);
            var cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    new SecretKeySpec(
                            derive(
                                    secret,
                                    salt,
                                    "Content-Encoding: aes128gcm\0".getBytes(UTF_8),
                                    16),
                            "AES"),
                    new GCMParameterSpec(
                            128,
                            derive(secret, salt, "Content-Encoding: nonce\0".getBytes(UTF_8), 12)));
            String padded = new String(
                    cipher.doFinal(
                            Arrays.copyOfRange(body, HEADER_BYTES + POINT_BYTES, body.length)),
                    UTF_8);
            return padded.substring(0, padded.lastIndexOf(2));
        } catch (GeneralSecurityException failure) {
            throw new AssertionError(failure);
        }
    }

    private static byte[] derive(byte[] secret, byte[] salt, byte[] info, int length) {
        var generator = new HKDFBytesGenerator(new SHA256Digest());
        generator.init(new HKDFParameters(secret, salt, info));
        var key = new byte[length];
        generator.generateBytes(key, 0, length);
        return key;
    }
}
