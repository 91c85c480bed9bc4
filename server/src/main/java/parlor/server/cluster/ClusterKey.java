package parlor.server.cluster;

import parlor.server.cluster.links.LinkWire;
import parlor.server.errors.StartupException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.UnrecoverableKeyException;
import java.util.Collections;

/** A PKCS #12 file with this node's key. The node trusts the certificates in it, and no others. */
public record ClusterKey(Path file, String password) {
    /** It names what is wrong with the file, which Pekko would find only at the first handshake. */
    LinkWire load() {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new StartupException("Cannot read the cluster's key " + file + ".");
        }
        try {
            KeyStore store = KeyStore.getInstance(file.toFile(), password.toCharArray());
            for (String alias : Collections.list(store.aliases())) {
                if (store.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
                    return LinkWire.secured(store, password.toCharArray());
                }
            }
            throw new StartupException("There is no private key in " + file + ".");
        } catch (IOException | GeneralSecurityException failure) {
            throw new StartupException(
                    failure.getCause() instanceof UnrecoverableKeyException
                            ? "The password of " + file
                                    + " is another. Give it as PARLOR_CLUSTER_KEY_PASSWORD."
                            : file + " is not a PKCS #12 key store, such as keytool makes.");
        }
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
