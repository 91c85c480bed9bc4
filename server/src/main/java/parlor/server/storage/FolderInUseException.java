package parlor.server.storage;

import parlor.server.errors.StartupException;

import java.nio.file.Path;

/** Another Parlor holds the data folder. */
public final class FolderInUseException extends StartupException {
    FolderInUseException(Path folder) {
        super("The data folder " + folder
                + " is in use by another Parlor. Stop that one, or choose another with --data.");
    }
}
