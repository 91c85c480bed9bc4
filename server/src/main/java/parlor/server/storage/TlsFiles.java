package parlor.server.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemReader;
import org.postgresql.ssl.BaseX509KeyManager;

import parlor.server.errors.StartupException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.sql.SQLException;

import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;

/** Reads the certificates and the key that a database URL names. A refusal names the parameter. */
final class TlsFiles {
    private TlsFiles() {}

    static Certificate[] certificates(String parameter, Path file) {
        try {
            Certificate[] found = CertificateFactory.getInstance("X.509")
                    .generateCertificates(new ByteArrayInputStream(read(parameter, file)))
                    .toArray(Certificate[]::new);
            if (found.length == 0) {
                throw new CertificateException("It is empty");
            }
            return found;
        } catch (CertificateException failure) {
            throw new StartupException(parameter + " " + file + " holds no certificate", failure);
        }
    }

    /** Takes a key in PEM or DER, or a PKCS #12 file, which has its own certificate. */
    static KeyManager[] clientKey(Path certificateFile, Path keyFile, char[] password) {
        byte[] key = read("sslkey", keyFile);
        try {
            KeyStore store = KeyStore.getInstance("PKCS12");
            if (keyFile.toString().matches("(?i).*\\.(p12|pfx)")) {
                store.load(new ByteArrayInputStream(key), password);
            } else {
                Certificate[] chain = certificates("sslcert", certificateFile);
                PublicKey publicKey = chain[0].getPublicKey();
                store.load(null, null);
                store.setKeyEntry(
                        "user",
                        KeyFactory.getInstance(publicKey.getAlgorithm())
                                .generatePrivate(pkcs8(keyFile, key, publicKey, password)),
                        password,
                        chain);
            }
            KeyManagerFactory managers = KeyManagerFactory.getInstance("SunX509");
            managers.init(store, password);
            return managers.getKeyManagers();
        } catch (GeneralSecurityException
                | IOException
                | IllegalArgumentException
                | IllegalStateException failure) {
            throw new StartupException("sslkey " + keyFile
                    + " is not a key for this certificate, or sslpassword is wrong or missing.");
        }
    }

    private static PKCS8EncodedKeySpec pkcs8(
            Path file, byte[] bytes, PublicKey publicKey, char[] password)
            throws GeneralSecurityException, IOException {
        var reader = new PemReader(new StringReader(new String(bytes, ISO_8859_1)));
        PemObject pem = reader.readPemObject();
        while (pem != null && !pem.getType().endsWith("PRIVATE KEY")) {
            pem = reader.readPemObject();
        }
        if (pem != null) {
            requirePrivate(file);
            if (!pem.getHeaders().isEmpty()) {
                throw new StartupException(
                        "sslkey " + file
                                + " is encrypted in OpenSSL's old way. Convert it with 'openssl pkcs8 -topk8'.");
            }
        }
        byte[] der = pem == null ? bytes : pem.getContent();
        ASN1Sequence fields = ASN1Sequence.getInstance(der);
        if (fields == null || fields.size() < 2) {
            throw new IOException("No key");
        } else if (fields.getObjectAt(0) instanceof ASN1Sequence) {
            return decrypt(new EncryptedPrivateKeyInfo(der), password);
        } else if (fields.getObjectAt(1) instanceof ASN1Sequence) {
            return new PKCS8EncodedKeySpec(der);
        }
        // A bare RSA or EC key lacks only the name of its algorithm, which the certificate has.
        var algorithm = SubjectPublicKeyInfo.getInstance(publicKey.getEncoded()).getAlgorithm();
        return new PKCS8EncodedKeySpec(new PrivateKeyInfo(algorithm, fields).getEncoded());
    }

    private static PKCS8EncodedKeySpec decrypt(EncryptedPrivateKeyInfo key, char[] password)
            throws GeneralSecurityException {
        // Java 17 names the cipher within PBES2 only in its parameters.
        String name = key.getAlgName().equals("PBES2")
                ? key.getAlgParameters().toString()
                : key.getAlgName();
        Cipher cipher = Cipher.getInstance(name);
        cipher.init(
                Cipher.DECRYPT_MODE,
                SecretKeyFactory.getInstance(name).generateSecret(new PBEKeySpec(password)),
                key.getAlgParameters());
        return key.getKeySpec(cipher);
    }

    private static void requirePrivate(Path file) {
        try {
            BaseX509KeyManager.validateKeyFilePermissions(file);
        } catch (SQLException open) {
            throw new StartupException("sslkey cannot be used", open);
        }
    }

    private static byte[] read(String parameter, Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw new StartupException(parameter + " " + file
                    + (Files.exists(file) ? " cannot be read." : " does not exist."));
        }
    }
}
